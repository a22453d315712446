using System.Linq;
using Shipped;
using Shipped.Sheetpack;

static partial class Checks
{
    public static void LaterData()
    {
        var tables = Shipped.Tables.WithManifest(Program.Loader("Later"));
        tables.OpenAll();
        Expect.Equal(tables.Gear.Get(1).ToString(), "Gear { ID = 1, Price = Cost { Gold = 5 }, Grade = Common, Spell = 1 }");
        Expect.Equal(tables.Gear.Get(2).Grade, (Grade)3);
        Expect.Equal(tables.Gear.ByGrade((Grade)3).Single().Price.Gold, 7);

        Cast bolt = tables.Spells.Get(1).Cast, chain = tables.Spells.Get(2).Cast, summon = tables.Spells.Get(3).Cast;
        Expect.Equal((bolt.Subtype, chain.Subtype, summon.Subtype), (CastSubtype.Bolt, CastSubtype.Bolt, CastSubtype.Cast));
        Expect.True(chain.Is(out Bolt known) && known.Power == 20 && known.Mana == 2, "an unknown subtype still is its known ancestors");
        Expect.True(!summon.Is(out Bolt _) && summon.Mana == 3, "an unknown subtype has its inherited fields");
    }

    public static void IncompatibleData()
    {
        var tables = new Shipped.Tables(Program.Loader("Incompatible"));
        Expect.Throws<PackException>(() => tables.Dropped, "Dropped", "no column Value");
        Expect.Throws<PackException>(() => tables.Retyped, "Retyped", "column Value holds string where the code expects int32");
        Expect.Throws<PackException>(() => tables.Unindexed, "Unindexed", "no unique index on Value");
        Expect.Throws<PackException>(() => tables.Redirected, "Redirected", "ref<Spells>", "ref<Gear>");
        Expect.Throws<PackException>(() => tables.Gear, "Gear", "no field Cost.Gold");
        Expect.Throws<PackException>(() => tables.Spells, "Spells", "no subtype Bolt of Cast");
        Expect.Throws<PackException>(() => tables.Options, "Options", "2 rows");
    }
}
