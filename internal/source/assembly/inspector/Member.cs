using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

/// <summary>A property or a field, and what the importer and the reflective reader make of it.</summary>
internal sealed class Member
{
    public const BindingFlags Own =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    private readonly MemberInfo info;
    private readonly CustomAttributeData? serializer;

    private Member(MemberInfo info, Type type)
    {
        this.info = info;
        ValueType = type;
        serializer = Attribute("ContentSerializerAttribute");
    }

    public string Name => info.Name;
    public string Type => Names.Of(ValueType);
    public bool InDocuments { get; private set; }
    /// <summary>The reflective reader reads it.</summary>
    public bool Stored { get; private set; }
    /// <summary>Other classes of its assembly can assign it.</summary>
    public bool Settable { get; private set; }
    public bool Gettable { get; private set; }
    /// <summary>The reflective reader reads it, and then drops the value.</summary>
    public bool Dropped { get; private set; }
    public string? Element => Option("ElementName") as string;
    public string? Item => Option("CollectionItemName") as string;
    public bool Optional => Option("Optional") is true;
    public bool Flatten => Option("FlattenContent") is true;
    public bool Shared => Option("SharedResource") is true;

    internal Type ValueType { get; }
    /// <summary>It has no setter, so a null in the file leaves it as it is.</summary>
    internal bool IsKeptByNull => info is PropertyInfo { SetMethod: null } && !InDocuments;
    private bool FillsInPlace { get; set; }

    /// <summary>A class's own members, in the order of the reflective reader.</summary>
    public static List<Member> Of(Type type)
    {
        var properties = type.GetProperties(Own).Where(IsPlain).OrderBy(info => info.MetadataToken).Select(OfProperty);
        var fields = type.GetFields(Own).OrderBy(info => info.MetadataToken).Select(OfField);
        return properties.Concat(fields).Where(member => !member.Name.Contains('<')).ToList();
    }

    public static IEnumerable<Member> WithInherited(Type? type) =>
        type == null ? Enumerable.Empty<Member>() : WithInherited(type.BaseType).Concat(Of(type));

    /// <summary>A property without a setter is read only if the reader of its type says that it can fill one.</summary>
    internal void NoteReader(Type reader)
    {
        MethodInfo? says = reader.GetProperty("CanDeserializeIntoExistingObject")?.GetMethod;
        if (FillsInPlace && serializer == null && says?.DeclaringType!.Name is null or "ContentTypeReader")
            Stored = false;
    }

    internal object? ValueIn(object instance) =>
        info is PropertyInfo property ? property.GetValue(instance) : ((FieldInfo)info).GetValue(instance);

    private static bool IsPlain(PropertyInfo property) =>
        property.GetMethod is { } getter
        && getter.GetBaseDefinition().DeclaringType == getter.DeclaringType
        && property.GetIndexParameters().Length == 0;

    private static Member OfProperty(PropertyInfo property)
    {
        MethodInfo getter = property.GetMethod!;
        MethodInfo? setter = property.SetMethod;
        bool isInitOnly = setter?.ReturnParameter.GetRequiredCustomModifiers().Length > 0;
        bool fillsInPlace = setter == null && CanBeFilled(property.PropertyType);
        bool isBareObject = setter == null && property.PropertyType == typeof(object); // stored, though never imported
        bool isForFna = Game.IsForFna(property.Module.Assembly);
        var member = new Member(property, property.PropertyType)
        {
            Gettable = IsReachable(getter),
            Settable = IsReachable(setter) && !isInitOnly,
            Dropped = isForFna && fillsInPlace,
            FillsInPlace = fillsInPlace,
        };
        return member.Serialized(
            inDocuments: getter.IsPublic && (setter?.IsPublic ?? fillsInPlace),
            stored: getter.IsPublic
                && (setter == null ? fillsInPlace || isBareObject : setter.IsPublic || !isForFna));
    }

    private static Member OfField(FieldInfo field)
    {
        bool isReachable = field.IsPublic || field.IsAssembly || field.IsFamilyOrAssembly;
        var member = new Member(field, field.FieldType)
        {
            Gettable = isReachable,
            Settable = isReachable && !field.IsInitOnly,
        };
        return member.Serialized(inDocuments: field.IsPublic, stored: field.IsPublic && !field.IsInitOnly);
    }

    private Member Serialized(bool inDocuments, bool stored)
    {
        bool isIgnored = Attribute("ContentSerializerIgnoreAttribute") != null;
        InDocuments = !isIgnored && (serializer != null || inDocuments);
        Stored = !isIgnored && (serializer != null || stored);
        return this;
    }

    private static bool IsReachable(MethodInfo? method) =>
        method != null && (method.IsPublic || method.IsAssembly || method.IsFamilyOrAssembly);

    private static bool CanBeFilled(Type type)
    {
        string space = type.Namespace + ".";
        if (space.StartsWith("System."))
            return type.IsGenericType && type.IsClass && typeof(ICollection).IsAssignableFrom(type);
        return type.IsClass && !type.IsArray && !space.StartsWith(Game.Framework + ".");
    }

    private CustomAttributeData? Attribute(string name) =>
        info.GetCustomAttributesData().FirstOrDefault(attribute => attribute.AttributeType.Name == name);

    private object? Option(string name) =>
        serializer?.NamedArguments.Where(argument => argument.MemberName == name)
            .Select(argument => argument.TypedValue.Value)
            .FirstOrDefault();
}
