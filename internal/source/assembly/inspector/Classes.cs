using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

/// <summary>Describes types, and every class or enum that those lead to.</summary>
internal sealed class Classes
{
    private const int LongestName = 1000; // a generic class may hold ever deeper uses of itself

    private readonly Game game;
    private readonly List<Type> readers;
    private readonly Dictionary<string, Type> known = new();
    private readonly Queue<Type> waiting = new();

    public Classes(Game game)
    {
        this.game = game;
        readers = game.Types
            .Where(type => !type.IsAbstract && TargetOf(type) != null)
            .Where(type => type.DeclaringType?.Name != "ContentReaders") // sheetpack's own
            .ToList();
    }

    public Type? Find(string name) => known.GetValueOrDefault(name);

    /// <summary>Notes a type for describing, and gives its name.</summary>
    public string Add(Type type)
    {
        string name = Names.Of(type);
        if (name.Length > LongestName || !known.TryAdd(name, type))
            return name;
        if (type.IsArray)
            Add(type.GetElementType()!);
        else if (game.Owns(type) || type.IsEnum)
            waiting.Enqueue(type);
        foreach (Type argument in type.GenericTypeArguments)
            Add(argument);
        return name;
    }

    public List<object> DescribeAll()
    {
        var described = new List<object>();
        while (waiting.TryDequeue(out Type? type))
        {
            try
            {
                described.Add(type.IsEnum ? DescribeEnum(type) : DescribeClass(type));
            }
            catch (Exception error) // which matters only if the content uses this class
            {
                described.Add(new { Name = Names.Of(type), Problem = Game.Explain(error) });
            }
        }
        return described;
    }

    private static object DescribeEnum(Type type) => new
    {
        Name = Names.Of(type),
        Assembly = type.Assembly.GetName().Name,
        Underlying = Names.Of(type.GetEnumUnderlyingType()),
        Flags = type.GetCustomAttributesData().Any(attribute => attribute.AttributeType == typeof(FlagsAttribute)),
        Constants = type.GetFields(BindingFlags.Public | BindingFlags.Static)
            .OrderBy(field => field.MetadataToken)
            .Select(field => new { field.Name, Value = Convert.ToDecimal(field.GetRawConstantValue()) })
            .ToList(),
    };

    private object DescribeClass(Type type)
    {
        List<Member> members = Member.Of(type);
        foreach (Member member in members.Where(member => member.Gettable || member.Stored))
        {
            Add(member.ValueType);
            if (ReadersOf(member.ValueType).FirstOrDefault() is { } reader)
                member.NoteReader(reader);
        }
        ConstructorInfo? constructor = type.GetConstructor(Member.Own, Type.EmptyTypes);
        bool isReachable = type.IsValueType || constructor is { IsPublic: true } or { IsAssembly: true };
        bool hasRequiredMembers = type.GetCustomAttributesData()
            .Any(attribute => attribute.AttributeType.Name == "RequiredMemberAttribute");
        bool hasBase = !type.IsValueType && type.BaseType != null && type.BaseType != typeof(object);
        return new
        {
            Name = Names.Of(type),
            Assembly = type.Assembly.GetName().Name,
            Base = hasBase ? Add(type.BaseType!) : null,
            type.IsValueType,
            type.IsInterface,
            type.IsAbstract,
            HasConstructor = type.IsValueType || constructor != null,
            IsCreatable = isReachable && !hasRequiredMembers,
            Members = members,
            Readers = ReadersOf(type).Select(DescribeReader).ToList(),
        };
    }

    private object DescribeReader(Type reader)
    {
        var scan = new ReaderScan(game, reader, Add);
        return new { Name = Names.Of(reader), Assembly = reader.Assembly.GetName().Name, scan.Reads, scan.Loads };
    }

    private IEnumerable<Type> ReadersOf(Type type) =>
        readers.Select(reader => Close(reader, type)).OfType<Type>().Where(reader => TargetOf(reader) == type);

    // The reader of a generic class takes that class's arguments.
    private static Type? Close(Type reader, Type type)
    {
        if (!reader.IsGenericTypeDefinition)
            return reader;
        bool fits = TargetOf(reader) is { IsGenericType: true } target && type.IsGenericType
            && target.GetGenericTypeDefinition() == type.GetGenericTypeDefinition()
            && reader.GetGenericArguments().Length == type.GenericTypeArguments.Length;
        return fits ? reader.MakeGenericType(type.GenericTypeArguments) : null;
    }

    private static Type? TargetOf(Type? reader) => reader switch
    {
        null => null,
        { Name: "ContentTypeReader`1" } => reader.GetGenericArguments()[0],
        _ => TargetOf(reader.BaseType),
    };
}
