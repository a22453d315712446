using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using GameData;

static class Program
{
    const int Lookups = 200_000;
    const double Microseconds = 1e6, NanosecondsEach = 1e9 / Lookups;

    static void Main(string[] arguments)
    {
        byte[] Load(string name) => File.ReadAllBytes(Path.Combine(arguments[0], name + ".bytes"));
        var tables = new Tables(Load);
        byte[] pairs = Encode(new Tables(Load).WithLocale("ja").Table00), rows = Load("Table00"), text = Load("Table00.ja");
        Tables Open() => new Tables(name => name == "Table00" ? rows : text);

        Contest.Heading("pack", "dictionary");
        Contest.Time("switch locale", "100x", "us", Microseconds,
            () => Open().WithLocale("ja").Locale.Length, () => Math.Min(Decode(pairs).Count, "ja".Length));
        Contest.Time("switch, and read the first text", "100x", "us", Microseconds,
            () => Open().WithLocale("ja").Table00.Get(1).Name.Length, () => Decode(pairs)["1/Name"].Length);
        Contest.Memory("memory with one locale in use", "", () => InUse(new Tables(Load), "ja"), () => Decode(pairs));

        Contest.Heading("one locale", "all twelve");
        Contest.Memory("memory", "", () => InUse(new Tables(Load), "ja"), () => InUse(new Tables(Load), Tables.Locales));

        // Neither side has been read yet, so both decode their strings in one order, and lay them out alike.
        var japanese = tables.WithLocale("ja");
        var random = new Random(1);
        int[] ids = Enumerable.Range(0, Lookups).Select(_ => random.Next(japanese.Table00.Count) + 1).ToArray();
        byte[] plain = Load("Plain");
        Contest.Heading("translated", "plain");
        Contest.Time("random lookup and one text", "0.67x", "ns", NanosecondsEach, () => Read(japanese.Table00, ids), () => Read(tables.Plain, ids));
        Contest.Time("the same in newly opened tables", "0.67x", "ns", NanosecondsEach,
            () => Read(Open().WithLocale("ja").Table00, ids), () => Read(new Tables(_ => plain).Plain, ids));
    }

    static Tables InUse(Tables tables, params string[] locales)
    {
        foreach (string locale in locales) _ = tables.WithLocale(locale).Table00.Get(1).Name;
        return tables;
    }

    static long Read(Table00Table table, int[] ids)
    {
        long sum = 0;
        foreach (int id in ids) sum += table.Get(id).Desc.Length;
        return sum;
    }

    static long Read(PlainTable table, int[] ids)
    {
        long sum = 0;
        foreach (int id in ids) sum += table.Get(id).Desc_ja.Length;
        return sum;
    }

    static byte[] Encode(Table00Table table)
    {
        var bytes = new MemoryStream();
        var writer = new BinaryWriter(bytes);
        writer.Write(2 * table.Count);
        foreach (var row in table)
        {
            foreach (string part in new[] { $"{row.ID}/Name", row.Name, $"{row.ID}/Desc", row.Desc }) writer.Write(part);
        }
        return bytes.ToArray();
    }

    static Dictionary<string, string> Decode(byte[] pairs)
    {
        var reader = new BinaryReader(new MemoryStream(pairs));
        int count = reader.ReadInt32();
        var texts = new Dictionary<string, string>(count);
        for (int i = 0; i < count; i++) texts.Add(reader.ReadString(), reader.ReadString());
        return texts;
    }
}
