using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using GameData;
using GameData.Sheetpack;

static partial class Checks
{
    static GameData.Tables Conformance() => new GameData.Tables(Program.Loader("GameData"));

    public static void RowsAndViews()
    {
        var tables = Conformance();
        var sword = tables.Items.Get(1001);
        Expect.Equal((sword.Name, sword.Kind, sword.Drops[2], sword.Drops.Count), ("Sword", Kind.Weapon, 3, 3));
        Expect.Equal(string.Join("+", sword.Drops), "1+2+3");
        Expect.Equal(string.Join(",", tables.Items.ByKindAndLevel(Kind.Weapon, 20).Select(item => item.ID)), "1002,2002");
        Expect.Equal(((IReadOnlyList<GameData.ItemsRow>)tables.Items)[1], tables.Items.ByKindAndLevel(Kind.Weapon, 20).First());
        Expect.True(tables.Items.GetType().GetProperty("Item") == null, "a table has no [i]");
        Expect.True(ReferenceEquals(sword.Name, sword.Name), "a string is decoded once");
        Expect.Equal(tables.Settings.MaxLevel, 99);
        Expect.Equal(tables.Scalars.ByDateTime(tables.Scalars.Get(4).DateTime.ToLocalTime()).First().ID, 4);

        Expect.True(sword == tables.Items.At(0) && sword != tables.Items.At(1) && sword != Conformance().Items.At(0), "rows are equal by identity");
        Expect.Equal(tables.Items.Concat(tables.Items).Distinct().Count(), tables.Items.Count);
        Expect.Equal(tables.Log.At(2).ToString(), "Log { Line = \"once\", Count = 2 }");
        Expect.Equal(tables.Settings.Start.ToString(), "[Reward { Item = 1001, Count = 1 }, Reward { Item = 2001, Count = 3 }]");
        Expect.Equal(default(GameData.ItemsRow).ToString(), "default");
    }

    public static void Misuse()
    {
        var items = Conformance().Items;
        Expect.Throws<KeyNotFoundException>(() => items.Get(42), "Items", "ID = 42");
        Expect.Throws<KeyNotFoundException>(() => items.GetByKindAndLevel(Kind.Armor, 7), "Items", "Kind = Armor, Level = 7");
        Expect.Throws<ArgumentNullException>(() => items.ByName(null!));
        Expect.True(!items.TryGet(42, out var absent) && !items.ByName("?").TryFirst(out _), "absent rows are not found");
        Expect.Throws<InvalidOperationException>(() => absent.Name, "ItemsRow", "default");
        Expect.Throws<InvalidOperationException>(() => items.ByName("?").First(), "ItemsRow");
        foreach (int index in new[] { -1, 100 })
        {
            Expect.Throws<ArgumentOutOfRangeException>(() => items.At(index));
            Expect.Throws<ArgumentOutOfRangeException>(() => items.ByKind(Kind.Weapon).At(index));
        }
        Expect.Throws<ArgumentOutOfRangeException>(() => items.At(0).Drops[3], "Count is 3");
        Expect.True(!default(PackList<int>).Any() && !default(Rows<GameData.ItemsRow>).Any() && !default(PackMap<int, int>).ContainsKey(0), "defaults are empty");
    }

    public static void NestedValues()
    {
        var tables = Conformance();
        var nested = tables.Nested.Get(1);
        Expect.True(nested.Counts.TryGetValue("剑", out int count) && count == 2 && !nested.Counts.ContainsKey("盾"), "a map finds its keys");
        Expect.Throws<KeyNotFoundException>(() => nested.Counts["盾"], "\"盾\"");
        Expect.Equal(nested.ByKind.ToString(), "{Weapon: [1.5, 2], Potion: [3]}");
        Expect.Equal(nested.ByItemRef[tables.Items.Get(1001)].ItemRef.Name, "大剑");
        Expect.Equal(tables.Items.Get(1001).DroppedByRef[0].FavouriteRef.UpgradeRef?.ID, 1002);
        Expect.Equal(tables.Shapes.Get(1).Vec3, new Vec3(1, 2, 3.5f));
        Expect.Equal(tables.Shapes.Get(1).Vec2.ToString(), "(1.5, -2)");

        Effect effect = tables.Skills.Get(1).More[2];
        Expect.True(effect.Subtype == EffectSubtype.Burn && !effect.Is(out Heal _), "the effect is a burn");
        Expect.True(effect.Is(out Damage damage) && damage.Amount == 3 && ((Burn)damage).Ticks == 4, "downcasts reach every level");
        Expect.True((Burn)effect == effect, "an upcast keeps the value");
        Expect.Equal(effect.ToString(), "Burn { Delay = 00:00:00, Amount = 3, Element = Fire, Ticks = 4 }");
        Expect.Throws<InvalidCastException>(() => (Heal)effect, "Burn", "Heal");
    }

    public static void NoAllocation()
    {
        var tables = Conformance();
        var keys = new Keys.Tables(Program.Loader("Keys"));
        double first = ReadMuch(tables, keys);
        long before = GC.GetAllocatedBytesForCurrentThread();
        double second = ReadMuch(tables, keys);
        Expect.Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0);
        Expect.Equal(second, first);

        // Not even the first lookup of a string key decodes anything.
        var (fresh, key) = (new Keys.Tables(Program.Loader("Keys")).Scattered, keys.Scattered.At(7).OfString);
        before = GC.GetAllocatedBytesForCurrentThread();
        int found = fresh.ByOfString(key).Count;
        Expect.True(GC.GetAllocatedBytesForCurrentThread() == before && found > 0, "a string is found in place");
    }

    static double ReadMuch(GameData.Tables tables, Keys.Tables keys)
    {
        double sum = 0;
        foreach (var item in tables.Items)
        {
            sum += tables.Items.Get(item.ID).Level + tables.Items.GetByName(item.Name).Weight + (item.UpgradeRef?.Level ?? 0);
            foreach (var other in tables.Items.ByKindAndLevel(item.Kind, item.Level)) sum += other.ID;
            foreach (var other in tables.Items.RangeByKindAndLevel(item.Kind, 0, 50)) sum += other.ID;
            foreach (var monster in item.DroppedByRef) sum += monster.Drops[0].ItemRef.ID;
            sum += tables.Items.NearestByWeight(4).Count + (tables.Items.TryGet(-1, out _) ? 1 : 0);
        }
        foreach (var row in keys.Scattered) sum += keys.Scattered.ByOfString(row.OfString).Count + keys.Scattered.FloorByOfDatetime(row.OfDatetime).Count;
        foreach (var nested in tables.Nested)
        {
            foreach (var line in nested.Grid) sum += line.Count;
            foreach (var entry in nested.Counts) sum += nested.Counts[entry.Key];
            foreach (var entry in nested.ByKind) sum += nested.ByKind[entry.Key][0];
            foreach (var entry in nested.ByItemRef) sum += nested.ByItemRef[entry.Key].Count;
            foreach (int? hole in nested.Holes) sum += hole ?? 0;
            sum += (nested.MaybeText?.Length ?? 0) + (nested.Reward?.Count ?? 0);
        }
        foreach (var skill in tables.Skills) sum += (int)skill.Effect.Subtype + (skill.Effect.Is(out Damage damage) ? damage.Amount : 0) + (skill.Tree?.Left?.Value ?? 0);
        foreach (var shape in tables.Shapes) sum += shape.Vec3.Z + shape.Tint.A;
        return sum;
    }

    public static void Threads()
    {
        string Read(Keys.Tables tables) => string.Concat(tables.Texts.Select(row => row.Text + row.OwnerRef.OfString));
        string want = Read(new Keys.Tables(Program.Loader("Keys")));
        for (int round = 0; round < 20; round++)
        {
            int loads = 0, agreed = 0;
            var tables = new Keys.Tables(name => { Interlocked.Increment(ref loads); return Program.Loader("Keys")(name); });
            using var start = new Barrier(4);
            var threads = Enumerable.Range(0, 4).Select(_ => new Thread(() =>
            {
                start.SignalAndWait();
                if (Read(tables) == want) Interlocked.Increment(ref agreed);
            })).ToList();
            threads.ForEach(thread => thread.Start());
            threads.ForEach(thread => thread.Join());
            Expect.Equal((agreed, loads), (4, 2));
        }
    }
}
