import sheetpack.PackException.Reason;
import shipped.*;

/** Reads the data of later builds with the code that shipped. */
final class Evolution {
    public static void main(String[] args) {
        additions();
        incompatibleChanges();
        System.out.println("passed");
    }

    private static void additions() {
        Tables tables = Tables.open(Check.folder("later"));
        tables.openAll();
        GearTable gear = tables.getGear();
        Check.equal(gear.get(1).toString(), "GearRow{ID=1, Grade=Common, Spell=1, Price=Cost{Gold=5}}");
        Check.equal(gear.get(2).getGrade(), Grade.UNRECOGNIZED);
        Check.equal(gear.byGrade(gear.get(2).getGradeNumber()).get(0).getPrice().getGold(), 7);
        Check.thrown(IllegalStateException.class, () -> gear.byGrade(Grade.UNRECOGNIZED));

        Cast chain = tables.getSpells().get(2).getCast();
        Check.equal(chain.toString(), "Bolt{Mana=2, Power=20}");
        Check.equal(((Bolt) chain).getPower(), 20);
        Check.equal(tables.getSpells().get(3).getCast().toString(), "Cast{Mana=3}");
    }

    private static void incompatibleChanges() {
        Tables tables = Tables.open(Check.folder("incompatible"));
        Check.refused(Reason.INCOMPATIBLE, "no column \"Value\"", tables::getDropped);
        Check.refused(Reason.INCOMPATIBLE, "is string[], not int32[]", tables::getRetyped);
        Check.refused(Reason.INCOMPATIBLE, "[Value] is not unique", tables::getUnindexed);
        Check.refused(Reason.INCOMPATIBLE, "ref<Spells>, not int32 ref<Gear>", tables::getRedirected);
        Check.refused(Reason.INCOMPATIBLE, "no field \"Gold\" of Cost", tables::getGear);
        Check.refused(Reason.INCOMPATIBLE, "Cast has no subtype Bolt", tables::getSpells);
        Check.refused(Reason.INCOMPATIBLE, "2 rows", tables::getOptions);
    }
}
