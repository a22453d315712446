using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

/// <summary>Prints what sheetpack dump prints, through the public API.</summary>
static class Dump
{
    // These mark the values that C# spells in its own way.
    const string Identifier = "\u0001", Float = "\u0002", Double = "\u0003";

    public static string Tables(object tables) =>
        Object(Program.TablesOf(tables).Select(table => (Quote(Identifier + table.Name), Value(Program.RowsOf(table.Table)))));

    static string Value(object? value) => value switch
    {
        null => "null",
        bool flag => flag ? "true" : "false",
        string text => Quote(text),
        Enum member => Quote(Identifier + Members(member)),
        float number => Quote(Float + number.ToString("G9", CultureInfo.InvariantCulture)),
        double number => Quote(Double + number.ToString("G17", CultureInfo.InvariantCulture)),
        DateTime { Kind: DateTimeKind.Utc } moment => Quote(moment.ToString("yyyy-MM-ddTHH:mm:ss.FFF", CultureInfo.InvariantCulture)),
        TimeSpan duration => Value(duration.Ticks / TimeSpan.TicksPerMillisecond),
        IConvertible integer => integer.ToString(CultureInfo.InvariantCulture),
        IEnumerable map when map.GetType().Name.StartsWith("PackMap") => Object(map.Cast<object>().Select(pair => Entry(map, pair))),
        IEnumerable list => $"[{string.Join(",", list.Cast<object?>().Select(Value))}]",
        _ => Record(value),
    };

    static (string, string) Entry(object map, object pair)
    {
        object? key = Get(pair, "Key");
        string value = Value(Get(pair, "Value"));
        Expect.Equal(Value(map.GetType().GetProperty("Item")!.GetValue(map, new[] { key })), value);
        return (Value(key).StartsWith("\"") ? Value(key) : Quote(Value(key)), value);
    }

    static string Record(object record)
    {
        var fields = new List<(string, string)>();
        var subtype = Program.Properties(record).FirstOrDefault(IsSubtype);
        if (subtype != null)
        {
            string concrete = subtype.GetValue(record)!.ToString()!;
            var cast = record.GetType().GetMethods().FirstOrDefault(method => method.Name == "op_Explicit" && method.ReturnType.Name == concrete);
            record = cast?.Invoke(null, new[] { record }) ?? record;
            fields.Add((Quote("$type"), Quote(Identifier + concrete)));
        }
        foreach (var property in Program.Properties(record).Where(property => !IsSubtype(property)))
        {
            object? value = property.GetValue(record);
            if (HoldsRows(property.PropertyType)) CheckReferences(Get(record, property.Name.Remove(property.Name.LastIndexOf("Ref"))), value);
            else fields.Add((Quote(Identifier + property.Name), Value(value)));
        }
        return Object(fields);
    }

    static bool IsSubtype(PropertyInfo property) => property.PropertyType.IsEnum && property.PropertyType.Name.TrimEnd('_').EndsWith("Subtype");

    static bool IsRow(Type type) => type.GetField("reader", BindingFlags.NonPublic | BindingFlags.Instance)?.FieldType.BaseType!.Name == "Table`1";

    static bool HoldsRows(Type type) => IsRow(type) || type.GetGenericArguments().Any(HoldsRows);

    static void CheckReferences(object? keys, object? rows)
    {
        if (rows != null && IsRow(rows.GetType())) rows = Program.Properties(rows)[0].GetValue(rows);
        if (rows is IEnumerable list && !(rows is string))
        {
            object?[] want = ((IEnumerable)keys!).Cast<object?>().ToArray(), got = list.Cast<object?>().ToArray();
            Expect.Equal(got.Length, want.Length);
            for (int i = 0; i < want.Length; i++) CheckReferences(want[i], got[i]);
        }
        else if (rows?.GetType().Name == "KeyValuePair`2")
        {
            foreach (string part in new[] { "Key", "Value" }) CheckReferences(Get(keys!, part), Get(rows, part));
        }
        else Expect.Equal(Value(rows), Value(keys));
    }

    static object? Get(object owner, string property) => owner.GetType().GetProperty(property)!.GetValue(owner);

    static string Members(Enum value)
    {
        if (Enum.IsDefined(value.GetType(), value)) return value.ToString();
        int left = Convert.ToInt32(value);
        var names = new List<string>();
        foreach (var member in value.GetType().GetFields(BindingFlags.Public | BindingFlags.Static).OrderBy(field => field.MetadataToken))
        {
            int bits = (int)member.GetRawConstantValue()!;
            if (bits == 0 || (left & bits) != bits) continue;
            names.Add(member.Name);
            left &= ~bits;
        }
        Expect.Equal(left, 0);
        return string.Join("|", names);
    }

    static string Object(IEnumerable<(string Name, string Value)> members) =>
        "{" + string.Join(",", members.Select(member => member.Name + ":" + member.Value)) + "}\n";

    static string Quote(string text) =>
        "\"" + string.Concat(text.Select(unit => unit < ' ' || unit > '~' || unit == '"' || unit == '\\' ? $"\\u{(int)unit:x4}" : unit.ToString())) + "\"";
}
