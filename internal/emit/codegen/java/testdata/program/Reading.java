import conformance.*;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/** Uses the generated code as a game would. */
final class Reading {
    public static void main(String[] args) throws IOException {
        Tables tables = Tables.open(Check.folder("files"));
        rows(tables);
        enums(tables);
        collections(tables);
        structs(tables);
        keysThatNoColumnHolds(tables);
        decimalsAndChars();
        Check.equal(large.NamedKeys.K2001, BigInteger.valueOf(2001));
        Check.equal(large.Huge.M2001 + " " + large.Full.M2000, "M2001 M2000");
        System.out.println("passed");
    }

    private static void rows(Tables tables) {
        ItemsTable items = tables.getItems();
        Check.equal(items.get(2002).getName(), "Axe");
        Check.equal(items.get(2002), items.firstByName("Axe"));
        Check.equal(items.get(7), null);
        Check.equal(items.firstByName("Spoon"), null);
        Check.equal(items.get(2001).getUpgrade().getRow(), items.get(1001));
        Check.equal(items.get(2002).getUpgrade(), null);
        Check.equal(items.stream().count(), (long) items.size());
        Check.thrown(IndexOutOfBoundsException.class, () -> items.at(items.size()));
        Check.thrown(IndexOutOfBoundsException.class, () -> items.at(-1));
        int count = 0;
        for (LogRow line : tables.getLog()) {
            count += line.getCount();
        }
        Check.equal(count, 4);
        Check.equal(tables.getLog().at(0).equals(tables.getLog().at(1)), false);
        Check.equal(tables.getOne().at(0).toString(), "OneRow{Code=only, Value=1.25}");
        Check.equal(tables.getSettings().getMaxLevel(), 99);
    }

    private static void enums(Tables tables) {
        ItemsRow axe = tables.getItems().get(2002);
        Check.equal(axe.getKind(), Kind.Weapon);
        Check.equal(axe.getElements(), Element.Storm.or(Element.Fire));
        Check.equal(axe.getElements().has(Element.Ice) && !Element.Ice.has(Element.Storm), true);
        Check.equal(axe.getElements() + " " + Element.Storm + " " + Element.forNumber(9), "Fire|Ice|Wind Storm Fire|8");
        Check.equal(Keyword.default_.toString(), "default");
        Check.equal(tables.getKindInfo().get(Kind.Weapon).getNext().getRow().getKind(), Kind.Armor);
    }

    private static void collections(Tables tables) {
        NestedRow row = tables.getNested().get(1);
        Check.equal(row.getGrid(), Arrays.asList(Arrays.asList(1, 2), Arrays.asList(3)));
        Check.equal(row.getCounts().get("a"), 1);
        Check.equal(row.getCounts().get("b"), null);
        Check.equal(row.getWide().get(-1L), "small");
        Check.equal(row.getByKind().containsKey(Kind.Potion) && !row.getByKind().containsKey(Kind.Armor), true);
        Check.equal(row.getByItem().get(1001).getCount(), 3);
        Check.equal(row.getByItem().refs().get(0).getRow().getID(), 1001);
        Check.thrown(UnsupportedOperationException.class, () -> row.getGrid().clear());
        Check.thrown(UnsupportedOperationException.class, () -> row.getCounts().remove("a"));
        Check.thrown(IndexOutOfBoundsException.class, () -> row.getGrid().get(0).get(2));
    }

    private static void structs(Tables tables) {
        List<Effect> more = tables.getSkills().get(1).getMore();
        Check.equal(more.get(2) instanceof Damage && ((Burn) more.get(2)).getTicks() == 4, true);
        Check.equal(more.get(1).getDelay(), Duration.ofSeconds(1));
        Reward given = tables.getSettings().getStart().get(0);
        Check.equal(given.equals(tables.getMonsters().at(0).getDrops().get(0)), false);
        Reward dropped = tables.getMonsters().at(0).getDrops().get(1);
        Check.equal(dropped.getItem(), tables.getSettings().getStart().get(1).getItem());
        Check.equal(given, tables.getSettings().getStart().get(0));
        Check.equal(given.hashCode(), tables.getSettings().getStart().get(0).hashCode());
    }

    private static void keysThatNoColumnHolds(Tables tables) {
        ScalarsTable scalars = tables.getScalars();
        Check.equal(scalars.rangeByDateTime(Instant.MIN, Instant.MAX).size(), scalars.size());
        Check.equal(scalars.firstByDuration(Duration.ofNanos(1)), null);
        Check.equal(scalars.ceilingByDuration(Duration.ofNanos(1)).getID(), -6);
        Check.equal(scalars.nearestByDuration(Duration.ofMillis(250)).getID(), 5);
        Check.equal(scalars.nearestByDuration(Duration.ofMillis(250).plusNanos(1)).getID(), -6);
        Check.equal(scalars.firstByUint64(BigInteger.valueOf(-1)), null);
        Check.equal(scalars.firstByUint32(1L << 32), null);
        Check.equal(tables.getItems().nearestByWeight(Float.NaN), null);
        Check.equal(tables.getItems().rangeByWeight(0, Float.NaN).size(), 0);
    }

    private static void decimalsAndChars() {
        marked.MarksTable marks = marked.Tables.open(Check.folder("marked")).getMarks();
        marked.MarksRow sword = marks.get('\u5251');
        Check.equal(sword.getRates(), Arrays.asList(new BigDecimal("1.5"), new BigDecimal("-2")));
        Check.equal(marks.firstByRate(new BigDecimal("1200.00")), sword);
        Check.equal(marks.firstByRate(new BigDecimal("0.0")).getMark(), 'a');
        Check.equal(sword.getNext().getKey(), 'a');
        Check.equal(sword.getNext().getRow().getCost(), 4);
    }
}
