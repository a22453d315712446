using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;

static partial class Checks
{
    public static void RowsAreDecodedOnce()
    {
        int loads = 0;
        var tables = new Indexed.Tables(name => { loads++; return File("Indexed", name); });
        Expect.Equal(loads, 0);
        var seen = new Indexed.EncodingsRow[8][];
        Parallel.For(0, seen.Length, i => seen[i] = tables.Encodings.ToArray());
        Expect.True(seen.All(rows => rows.SequenceEqual(seen[0])) && seen[0][0] == tables.Encodings.Get(1000), "every thread gets the same objects");
        Expect.Equal(loads, 1);
        tables.OpenAll();
        Expect.Equal(loads, Indexed.Tables.FileNames.Length);
    }

    public static void Misuse()
    {
        var items = new Indexed.Tables(Program.Loader("Indexed")).Items;
        Expect.Throws<KeyNotFoundException>(() => items.Get(7), "Items", "ID = 7");
        Expect.Throws<ArgumentOutOfRangeException>(() => items.At(items.Count));
        Expect.Throws<ArgumentOutOfRangeException>(() => items.ByName("Sword").At(1));
        Expect.Throws<InvalidOperationException>(() => items.ByName("none").First(), "ItemsRow");
        Expect.Throws<ArgumentNullException>(() => items.GetByName(null!));
        Expect.Throws<Indexed.Sheetpack.ProtobufException>(() => new Indexed.Tables(_ => null).Items, "table Items", "null");
        Expect.Throws<Indexed.Sheetpack.ProtobufException>(() => new Indexed.Tables(_ => File("Indexed", "One")).Items, "holds table One");
        var missing = Expect.Throws<Indexed.Sheetpack.ProtobufException>(() => new Indexed.Tables(Program.Loader("Nowhere")).Items, "table Items");
        Expect.True(missing.InnerException is IOException, "the loader's exception is kept");
    }

    public static void DamagedFiles()
    {
        foreach (var bytes in Damaged(File("Indexed", "Items")))
        {
            Expect.Throws<Indexed.Sheetpack.ProtobufException>(() => new Indexed.Tables(_ => bytes).Items, "table Items", "damaged");
        }
        foreach (var bytes in Damaged(File("ShippedUnzipped", "StaticData")))
        {
            Expect.Throws<Shipped.Sheetpack.ProtobufException>(() => Shipped.StaticData.Load(bytes), "damaged");
        }

        // Some bits of a gzip file mean nothing, so a change either is refused or leaves the values as they were.
        byte[] zipped = File("Shipped", "StaticData");
        foreach (var bytes in Damaged(zipped))
        {
            Shipped.StaticData? read = null;
            try { read = Shipped.StaticData.Load(bytes); } catch (Shipped.Sheetpack.ProtobufException) { }
            if (read != null) Same(Shipped.StaticData.Load(zipped), read, "StaticData");
        }
    }

    /// <summary>With no checksum to stop them, damaged bytes reach the decoders.</summary>
    public static void MalformedMessages()
    {
        byte[] message = File("Unzipped", "StaticData");
        var random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 300; round++)
        {
            var bytes = message.Take(round % 3 == 0 ? random.Next(1, message.Length) : message.Length).ToArray();
            bytes[random.Next(bytes.Length)] = (byte)random.Next(256);
            try { Bundle.StaticData.Parse(bytes); }
            catch (Bundle.Sheetpack.ProtobufException failure)
            {
                refused++;
                Expect.True(!(failure.InnerException is IndexOutOfRangeException or NullReferenceException), failure.ToString());
            }
        }
        Expect.True(refused > 100, $"{refused} were refused");

        // Skills, whose Tree has a Left that has a Left, and so on.
        byte[] Wrap(int field, byte[] inner) => new[] { (byte)(field << 3 | 2), (byte)(inner.Length & 127 | 128), (byte)(inner.Length >> 7) }.Concat(inner).ToArray();
        byte[] deep = Enumerable.Range(0, 5000).Aggregate(new byte[0], (inner, _) => Wrap(1, inner));
        Expect.Throws<Bundle.Sheetpack.ProtobufException>(() => Bundle.StaticData.Parse(Wrap(14, Wrap(6, deep))), "nested too deeply");
    }

    /// <summary>Other encoders may leave lists unpacked, and put a subtype last.</summary>
    public static void OtherEncoders()
    {
        byte[] effect = { 8, 5, 0x92, 0xEA, 0x30, 2, 16, 9 };
        byte[] gear = new byte[] { 24, 1, 26, 2, 2, 3, 24, 4, 34, (byte)effect.Length }.Concat(effect).ToArray();
        var row = Shipped.StaticData.Parse(new byte[] { 18, (byte)gear.Length }.Concat(gear).ToArray()).GearList.Single();
        Expect.Equal((string.Join(" ", row.Slots), row.Effect.Delay, ((Shipped.Heal)row.Effect).Amount), ("1 2 3 4", 5, 9));
    }

    public static void LaterData()
    {
        var tables = new ShippedIndexed.Tables(Program.Loader("LaterIndexed"));
        var (sword, wand) = (tables.Gear.Get(1), tables.Gear.Get(2));
        Expect.Equal((sword.Name, sword.Slots[1], ((ShippedIndexed.Heal)sword.Effect).Amount), ("sword", -2, 7));
        Expect.Equal((wand.Effect.GetType(), wand.Effect.Delay), (typeof(ShippedIndexed.Effect), 3));
        Expect.Throws<ShippedIndexed.Sheetpack.ProtobufException>(() => tables.Dropped, "no column int32 Price = 2");
        Expect.Throws<ShippedIndexed.Sheetpack.ProtobufException>(() => tables.Unindexed, "no index on Level");

        var bundle = Shipped.StaticData.Load(File("Later", "StaticData"));
        Expect.Equal((bundle.GearList[0].Name, bundle.DroppedList[0].Price, bundle.DroppedList[0].Effect.Delay), ("sword", 0, 0));
        Expect.Throws<Shipped.Sheetpack.ProtobufException>(() => Shipped.StaticData.Load(File("Bundle", "StaticData")), "another type");
    }

    static IEnumerable<byte[]> Damaged(byte[] file)
    {
        for (int i = 0; i < file.Length; i++)
        {
            yield return file.Take(i).ToArray();
            yield return file.Select((value, at) => at == i ? (byte)(value ^ 1 << i % 8) : value).ToArray();
        }
    }
}
