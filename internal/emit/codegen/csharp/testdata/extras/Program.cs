using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using GameData;
using GameData.Sheetpack;

/// <summary>Checks interfaces, tables by name and debugger displays, on the builds in a folder.</summary>
static class Program
{
    static int compared;

    sealed class FakeHeal : IHeal
    {
        public TimeSpan Delay => TimeSpan.Zero;
        public float Amount => 2.5f;
    }

    sealed class FakeReward : IReward
    {
        public int Item => 1;
        public int Count => 3;
        public IItemsRow ItemRef => throw new NotSupportedException();
    }

    sealed class FakeLoot : ILoot
    {
        public string Name => "chest";
        public IReadOnlyList<IReward> Rewards => new[] { new FakeReward() };
        public float? Chance => null;
    }

    static void Main(string[] args)
    {
        Func<string, byte[]> Loader(string target) => name => File.ReadAllBytes(Path.Combine(args[0], target, "data", name + ".bytes"));
        var tables = new Tables(Loader("GameData"));
        var odd = new Odd.Tables(Loader("Odd"));
        CheckFakes();
        CheckByName(tables);
        CheckDisplays(tables);
        foreach (string name in Tables.TableNames) CompareRows(tables.FindTable(name)!.Count, tables.FindTable(name)!.Row);
        foreach (string name in Odd.Tables.TableNames) CompareRows(odd.FindTable(name)!.Count, odd.FindTable(name)!.Row);
        var own = new Own.Tables(Loader("Own")).FindTable("Items")!;
        CompareRows(own.Count, own.Row);
        Console.Write(compared);
    }

    public static string Words(Own.Price price) => $"{price.Gold} gold";

    static void Equal(object? got, object? want)
    {
        if (!Equals(got, want)) throw new Exception($"got {got}, want {want}");
    }

    static void Throws<T>(Func<object?> action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T)
        {
            return;
        }
        throw new Exception($"no {typeof(T).Name}");
    }

    static void CheckFakes()
    {
        static float Healing(IEffect effect) => effect is IHeal heal ? heal.Amount : 0;
        Equal(Healing(new FakeHeal()), 2.5f);
        Equal(((ILoot)new FakeLoot()).Rewards.Sum(reward => reward.Count), 3);
        Equal(typeof(IEffect).IsAssignableFrom(typeof(Effect)), false); // which would hide the concrete type
    }

    static void CheckByName(Tables tables)
    {
        var items = tables.FindTable("items")!;
        int row = items.Find("1002");
        Equal(items.Row(row), tables.Items.Get(1002));
        Equal(items.Value(row, "name"), "大剑");
        Equal(items.Text(row, "Kind"), "Weapon");
        Equal(items.KeyNames.Single(), "ID");
        Equal((items.Find("7777777"), items.Find(), items.HasField("Nmae")), (-1, -1, false));
        Equal(tables.FindTable("Nothing"), null);
        Throws<KeyNotFoundException>(() => items.Value(row, "Nmae"));
        Throws<ArgumentOutOfRangeException>(() => items.Value(-1, "Name"));
        foreach (var table in Tables.TableNames.Select(name => tables.FindTable(name)!))
        {
            for (int i = 0; i < Math.Min(table.Count, 20); i++)
            {
                foreach (string field in table.FieldNames)
                {
                    var property = table.Row(i).GetType().GetProperty(field); // which has the name if that is fit for C#
                    if (property != null) Equal(table.Value(i, field), property.GetValue(table.Row(i)));
                }
                string[] key = table.KeyNames.Select(field => table.Value(i, field) as string ?? table.Text(i, field)).ToArray();
                Equal(table.Find(key), key.Length == 0 ? -1 : i);
            }
        }
    }

    static void CheckDisplays(Tables tables)
    {
        static string Display(object value) => Regex.Replace(
            value.GetType().GetCustomAttribute<DebuggerDisplayAttribute>(inherit: true)!.Value!,
            @"\{(\w+)\}",
            part => value.GetType().GetProperty(part.Groups[1].Value)!.GetValue(value)!.ToString()!);
        Equal(Display(tables.Items.Get(1002)), "ID = 1002, Name = 大剑");
        Equal(Display(tables.Items), $"Count = {tables.Items.Count}");
        var proxy = Type.GetType(typeof(ItemsTable).GetCustomAttribute<DebuggerTypeProxyAttribute>(inherit: true)!.ProxyTypeName)!;
        var shown = (object[])proxy.GetProperty("Items")!.GetValue(Activator.CreateInstance(proxy, tables.Items))!;
        Equal(shown.SequenceEqual(tables.Items.Cast<object>()), true);
    }

    static void CompareRows(int count, Func<int, object> rowAt)
    {
        for (int i = 0; i < Math.Min(count, 50); i++) Compare(rowAt(i), rowAt(i), depth: 0);
    }

    static Type[] InterfacesOf(object value) => value.GetType().GetInterfaces().Where(type => type.Assembly == typeof(Program).Assembly).ToArray();

    /// <summary>Compares a stored value with the same one as an interface gives it.</summary>
    static void Compare(object? stored, object? seen, int depth)
    {
        compared++;
        if (stored == null || seen == null || stored is string) Equal(seen, stored);
        else if (stored is IEnumerable list)
        {
            object?[] want = list.Cast<object?>().ToArray(), got = ((IEnumerable)seen).Cast<object?>().ToArray();
            Equal(got.Length, want.Length);
            for (int i = 0; i < want.Length; i++) Compare(want[i], got[i], depth);
        }
        else if (stored.GetType().Name == "KeyValuePair`2")
        {
            foreach (string part in new[] { "Key", "Value" }) Compare(Get(stored, part), Get(seen, part), depth);
        }
        else if (InterfacesOf(seen).Length == 0) Equal(seen, stored);
        else if (depth < 4) CompareRecords(Concrete(stored), seen, depth + 1); // references can go round
    }

    static void CompareRecords(object stored, object seen, int depth)
    {
        Equal(InterfacesOf(seen).Any(type => type.Name.TrimEnd('_') == "I" + stored.GetType().Name.TrimEnd('_')), true);
        foreach (var property in InterfacesOf(seen).SelectMany(type => type.GetProperties()))
        {
            Compare(Get(stored, property.Name), property.GetValue(seen), depth);
        }
    }

    static object Concrete(object record)
    {
        var subtype = record.GetType().GetProperties().FirstOrDefault(property => property.PropertyType.Name.EndsWith("Subtype"));
        string? name = subtype?.GetValue(record)!.ToString();
        var cast = record.GetType().GetMethods().FirstOrDefault(method => method.Name == "op_Explicit" && method.ReturnType.Name == name);
        return cast?.Invoke(null, new[] { record }) ?? record;
    }

    static object? Get(object owner, string name) => (owner.GetType().GetProperty(name) ?? owner.GetType().GetProperty(name + "_"))!.GetValue(owner);
}
