using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Reflection;

/// <summary>Compares every method of one lookup with a scan of the rows, for values in the table and beside them.</summary>
sealed class BruteForce
{
    const int MostSamples = 40;

    readonly object table;
    readonly string name;
    readonly Type[] types;
    readonly (object Row, object[] Key)[] rows;

    BruteForce(object table, MethodInfo all)
    {
        (this.table, name) = (table, all.Name);
        types = all.GetParameters().Select(parameter => parameter.ParameterType).ToArray();
        var properties = all.ReturnType.GetGenericArguments()[0].GetProperties();
        var columns = all.GetParameters().Select(parameter =>
            properties.First(property => property.Name.TrimEnd('_').Equals(parameter.Name!.TrimEnd('_'), StringComparison.OrdinalIgnoreCase))).ToArray();
        rows = Program.RowsOf(table).Select(row => (row, columns.Select(column => column.GetValue(row)!).ToArray())).ToArray();
    }

    /// <summary>Returns how many lookups it checked.</summary>
    public static int CheckAll(object tables)
    {
        var lookups = Program.TablesOf(tables).Where(entry => entry.Table is IEnumerable).SelectMany(entry => entry.Table.GetType().GetMethods()
            .Where(method => method.Name.StartsWith("By")).Select(method => new BruteForce(entry.Table, method))).ToArray();
        foreach (var lookup in lookups) lookup.Check();
        return lookups.Length;
    }

    void Check()
    {
        var random = new Random(1);
        var probes = new List<object[]> { types.Select(type => type == typeof(string) ? "" : Activator.CreateInstance(type)!).ToArray() };
        var sorted = rows.OrderBy(row => row.Key.Last(), Comparer<object>.Default).ToArray();
        foreach (var (_, key) in sorted.Where((_, i) => i == 0 || i == rows.Length - 1 || random.Next(rows.Length) < MostSamples))
        {
            int column = random.Next(key.Length);
            var others = Beside(key[column]).Append(rows[random.Next(rows.Length)].Key[column]);
            probes.AddRange(others.Select(other => key.Select((value, i) => i == column ? other : value).ToArray()));
            probes.Add(key);
        }
        foreach (var key in probes)
        {
            CheckEqual(key);
            if (table.GetType().GetMethod("Range" + name) != null) CheckOrdered(key, probes[random.Next(probes.Count)].Last());
        }
    }

    void CheckEqual(object[] key)
    {
        var matches = rows.Where(row => row.Key.SequenceEqual(key)).Select(row => row.Row).ToArray();
        Same(name, key, matches);
        string suffix = table.GetType().GetMethod("Get" + name) == null ? "" : name;
        var arguments = key.Append(null).ToArray();
        Expect.Equal(Call("TryGet" + suffix, arguments), matches.Length > 0);
        if (suffix == "") Expect.Equal(Call("Contains", key), matches.Length > 0);
        if (matches.Length == 0) return;
        Expect.Equal(arguments.Last(), matches[0]);
        Expect.Equal(Call("Get" + suffix, key), matches[0]);
    }

    void CheckOrdered(object[] key, object max)
    {
        var sought = (IComparable)key.Last();
        var line = rows.Where(row => !IsNaN(sought) && row.Key.SkipLast(1).SequenceEqual(key.SkipLast(1)))
            .Select(row => (row.Row, Value: row.Key.Last())).OrderBy(row => row.Value, Comparer<object>.Default).ToArray();
        IEnumerable<object> RowsWith(object? value) => line.Where(row => row.Value.Equals(value)).Select(row => row.Row);
        object? below = line.LastOrDefault(row => sought.CompareTo(row.Value) >= 0).Value, above = line.FirstOrDefault(row => sought.CompareTo(row.Value) <= 0).Value;
        Same("Floor" + name, key, RowsWith(below));
        Same("Ceiling" + name, key, RowsWith(above));
        Same("Nearest" + name, key, RowsWith(below == null || above != null && Distance(sought, above).CompareTo(Distance(below, sought)) < 0 ? above : below));
        Same("Range" + name, key.Append(max).ToArray(),
            line.Where(row => !IsNaN(max) && sought.CompareTo(row.Value) <= 0 && ((IComparable)max).CompareTo(row.Value) >= 0).Select(row => row.Row));
    }

    void Same(string method, object[] arguments, IEnumerable<object> want) =>
        Expect.True(Program.RowsOf(Call(method, arguments)).SequenceEqual(want), $"{table}.{method}({string.Join(", ", arguments)}) agrees with a scan");

    object Call(string method, object?[] arguments) => table.GetType().GetMethod(method)!.Invoke(table, arguments)!;

    static bool IsNaN(object value) => value is float.NaN or double.NaN;

    static IComparable Distance(object from, object to) =>
        from is float or double ? (IComparable)(Convert.ToDouble(to) - Convert.ToDouble(from)) : Whole(to) - Whole(from);

    static BigInteger Whole(object value) => value switch
    {
        DateTime moment => moment.Ticks,
        TimeSpan duration => duration.Ticks,
        _ => new BigInteger(Convert.ToDecimal(value)),
    };

    static IEnumerable<object> Beside(object value) => value switch
    {
        bool flag => new object[] { !flag },
        string text => new object[] { text + "x", text + "\ud83d", "é" + text, text.ToUpperInvariant(), text.Remove(0, System.Math.Min(1, text.Length)), text.Substring(0, text.Length / 2) },
        Enum member => new[] { Enum.ToObject(member.GetType(), Convert.ToInt32(member) + 1) },
        float number => new object[] { number - 0.25f, number + 0.5f, -number, float.NaN, float.NegativeInfinity },
        double number => new object[] { number - 0.25, number + 0.5, -number, double.NaN, double.PositiveInfinity },
        DateTime moment => new[] { -10_000L, -1, 1, 10_000 }.Select(step => moment.Ticks + step)
            .Where(ticks => ticks >= 0 && ticks <= DateTime.MaxValue.Ticks).Select(ticks => (object)new DateTime(ticks)),
        TimeSpan duration => new[] { -10_000L, -1, 1, 10_000 }.Select(step => (object)(duration + new TimeSpan(step))),
        _ => BesideInteger(Convert.ToDecimal(value), value.GetType()),
    };

    static IEnumerable<object> BesideInteger(decimal value, Type type)
    {
        decimal least = Convert.ToDecimal(type.GetField("MinValue")!.GetValue(null)), most = Convert.ToDecimal(type.GetField("MaxValue")!.GetValue(null));
        return new[] { value - 1, value + 1, value + 2, value + (1L << 32), least, most }
            .Where(other => other >= least && other <= most).Select(other => Convert.ChangeType(other, type));
    }
}
