using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

/// <summary>Lists what a ContentTypeReader reads and loads, and which member each value goes to.</summary>
internal sealed class ReaderScan
{
    private const int DeepestCall = 6;

    private readonly Game game;
    private readonly Func<Type, string> name;
    private int depth;

    public ReaderScan(Game game, Type reader, Func<Type, string> name)
    {
        (this.game, this.name) = (game, name);
        MethodInfo read = reader.GetMethods(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance)
            .Where(method => method.Name == "Read" && game.Owns(method.DeclaringType!))
            .First(method => method.GetParameters().Length == 2 && TakesInput(method));
        Follow(read, new[] { new Value(), new Value(), new Value() }, new Nesting(0, false));
    }

    public List<Read> Reads { get; } = new();
    public List<Load> Loads { get; } = new();

    public static Value Get(Value owner, MemberInfo member)
    {
        var origin = new Origin { Class = Names.Of(member.DeclaringType!), Member = PublicName(member) };
        var value = new Value { Origin = origin };
        value.FlowInto(owner, origin.Member); // for what is added to it
        return value;
    }

    public static void Set(Value owner, MemberInfo member, Value value) => value.FlowInto(owner, PublicName(member));

    /// <summary>The values start with the instance, if there is one.</summary>
    public Value Call(MethodBase callee, Value[] values, Nesting nesting)
    {
        Type owner = callee.DeclaringType!;
        if (IsInput(owner) && callee.Name.StartsWith("Read"))
            return NoteRead((MethodInfo)callee, values, nesting);
        if (TakesInput(callee))
            return Follow(callee, values, nesting);
        if (owner.Name == "ContentManager" && callee.Name.StartsWith("Load") && callee.IsGenericMethod)
            NoteLoad(callee.GetGenericArguments()[0], values[1], nesting);
        if (game.Owns(owner) && callee.IsSpecialName && !callee.IsStatic)
        {
            if (callee.Name.StartsWith("get_") && values.Length == 1)
                return Get(values[0], callee);
            if (callee.Name.StartsWith("set_") && values.Length == 2)
                Set(values[0], callee, values[1]);
        }
        return Mix(callee, values);
    }

    // Any other method keeps its arguments in its instance, or else makes its result from them.
    private static Value Mix(MethodBase callee, Value[] values)
    {
        var result = new Value();
        bool keeps = !callee.IsStatic && (callee as MethodInfo)?.ReturnType.Name is null or "Void" or "Boolean";
        string?[] parameters = callee.GetParameters().Select(parameter => parameter.Name).ToArray();
        foreach ((Value value, string? parameter) in values.TakeLast(parameters.Length).Zip(parameters))
            value.FlowInto(keeps ? values[0] : result, callee.IsConstructor ? parameter : null);
        if (callee.Name is "Combine" or "Concat" or "Join" && values.Length > 1)
        {
            if (!values[..^1].All(value => value.IsConstant))
                return result;
            string separator = callee.Name == "Concat" ? "" : "/";
            result.Prefix = string.Join(separator, values.Select(value => value.Prefix));
            result.IsConstant = values[^1].IsConstant;
            result.Origin = values[^1].Origin;
        }
        else if (!callee.IsStatic && !keeps)
        {
            values[0].FlowInto(result);
            if (callee.Name is "GetEnumerator" or "get_Current" or "get_Item")
                result.Origin = values[0].Origin;
        }
        return result;
    }

    private Value Follow(MethodBase callee, Value[] values, Nesting nesting)
    {
        if (depth == DeepestCall || callee.GetMethodBody() == null || !game.Owns(callee.DeclaringType!))
            return Note(new Read(callee.Name, "", nesting)); // which matches no member
        depth++;
        Value result = new MethodWalk(this, callee, values, nesting).Run();
        depth--;
        return result;
    }

    private Value NoteRead(MethodInfo callee, Value[] values, Nesting nesting)
    {
        if (callee.Name == "ReadBytes")
            return Note(new Read("Read", name(typeof(byte)), new Nesting(nesting.Loops + 1, false)));
        if (!callee.IsGenericMethod)
        {
            bool isPlain = callee.Name == "Read" + callee.ReturnType.Name;
            return Note(new Read(isPlain ? "Read" : callee.Name, name(callee.ReturnType), nesting));
        }
        // The runtimes differ in what they do with a reader as an argument.
        bool takesReader = callee.GetParameters().Any(parameter => parameter.ParameterType.Name == "ContentTypeReader");
        string call = callee.Name + (takesReader ? "(ContentTypeReader)" : "");
        Value result = Note(new Read(call, name(callee.GetGenericArguments()[0]), nesting));
        if (values.Length > 1)
            result.FlowInto(values[^1]);
        return result;
    }

    private Value Note(Read read)
    {
        Reads.Add(read);
        read.Result.Origin.Read = Reads.Count;
        return read.Result;
    }

    private void NoteLoad(Type type, Value asset, Nesting nesting) =>
        Loads.Add(new Load(Names.Of(type), asset.Prefix, asset.IsConstant, nesting.Conditional, asset.Origin));

    private static bool IsInput(Type type) => typeof(BinaryReader).IsAssignableFrom(type);

    private static bool TakesInput(MethodBase method) =>
        method.GetParameters().Any(parameter => IsInput(parameter.ParameterType));

    // A field that a property does nothing but return goes by the property's name.
    private static string PublicName(MemberInfo member)
    {
        if (member is MethodBase accessor)
            return accessor.Name["get_".Length..];
        bool Returns(MethodInfo? getter) =>
            getter != null
            && Instruction.Of(getter).Where(each => each.Verb is "ldfld" or "call" or "callvirt").ToList()
                is { Count: 1 } used
            && used[0].MemberIn(getter).HasSameMetadataDefinitionAs(member);
        bool isPublic = member is FieldInfo { IsPublic: true };
        PropertyInfo[] properties = member.DeclaringType!.GetProperties(Member.Own);
        return properties.FirstOrDefault(property => !isPublic && Returns(property.GetMethod))?.Name ?? member.Name;
    }
}
