import gamedata.ItemsRow;
import gamedata.ItemsTable;
import gamedata.Tables;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Random;
import java.util.function.LongSupplier;

final class Measure {
    private static final int LOOKUPS = 500_000;

    public static void main(String[] args) throws IOException {
        byte[] pack = Files.readAllBytes(Paths.get("data", "Items.bin"));
        if (args.length > 0) {
            timeOnce(args[0].equals("pack"), pack, Integer.parseInt(args[1]), Long.parseLong(args[2]));
            return;
        }
        ItemsTable table = open(pack);
        byte[] rowWise = Item.encode(table);
        Files.write(Paths.get("rows.bin"), rowWise);
        HashMap<Integer, Item> objects = Item.load(rowWise);
        int[] keys = new Random(1).ints(LOOKUPS, 0, table.size()).map(row -> table.at(row).getID()).toArray();
        int[] few = Arrays.copyOf(keys, table.size() / 100);

        System.out.printf("%-40s%12s%12s%8s  target%n", "", "pack", "HashMap", "ratio");
        Contest.time("Open and read one row", "20x", "ms", 1e6,
            () -> sum(open(pack).get(keys[0])), () -> sum(Item.load(rowWise).get(keys[0])));
        long firstRow = sum(objects.get(keys[0]));
        Contest.print("The same in a new JVM", "", "ms",
            inNewProcess("pack", keys[0], firstRow), inNewProcess("objects", keys[0], firstRow));
        Contest.time("Random lookup and one int", "1x", "ns", LOOKUPS,
            () -> prices(table, keys), () -> prices(objects, keys));
        Contest.memory("Memory after reading 1% of the rows", "8x",
            () -> afterReading(open(pack.clone()), few), () -> Item.load(rowWise));
        Contest.time("Read every field again", "", "ms", 1e6,
            () -> table.stream().mapToLong(Measure::sum).sum(),
            () -> objects.values().stream().mapToLong(Measure::sum).sum());
    }

    private static ItemsTable open(byte[] pack) {
        return Tables.openWithoutManifest(name -> ByteBuffer.wrap(pack)).getItems();
    }

    private static void timeOnce(boolean ofPack, byte[] pack, int key, long want) throws IOException {
        byte[] rowWise = Files.readAllBytes(Paths.get("rows.bin"));
        LongSupplier work = ofPack ? () -> sum(open(pack).get(key)) : () -> sum(Item.load(rowWise).get(key));
        System.out.println(Contest.nanos(work, want) / 1e6);
    }

    private static double inNewProcess(String side, int key, long want) throws IOException {
        String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
        double[] times = new double[5];
        for (int i = 0; i < times.length; i++) {
            Process child = new ProcessBuilder(java, "-cp", "classes", "Measure", side, "" + key, "" + want).start();
            try (BufferedReader printed = new BufferedReader(new InputStreamReader(child.getInputStream()))) {
                times[i] = Double.parseDouble(printed.readLine());
            }
        }
        Arrays.sort(times);
        return times[times.length / 2];
    }

    private static long prices(ItemsTable items, int[] keys) {
        long sum = 0;
        for (int key : keys) {
            sum += items.get(key).getPrice();
        }
        return sum;
    }

    private static long prices(HashMap<Integer, Item> items, int[] keys) {
        long sum = 0;
        for (int key : keys) {
            sum += items.get(key).price;
        }
        return sum;
    }

    private static ItemsTable afterReading(ItemsTable items, int[] keys) {
        for (int key : keys) {
            sum(items.get(key));
        }
        return items;
    }

    private static long sum(ItemsRow item) {
        long sum = item.getID() + item.getName().length() + item.getDesc().length() + item.getIcon().length()
            + item.getKind() + item.getLevel() + item.getPrice() + item.getStack()
            + (long) item.getWeight() + (item.getTradable() ? 1 : 0) + item.getExp();
        for (int drop : item.getDrops()) {
            sum += drop;
        }
        return sum;
    }

    private static long sum(Item item) {
        long sum = item.id + item.name.length() + item.desc.length() + item.icon.length()
            + item.kind + item.level + item.price + item.stack
            + (long) item.weight + (item.tradable ? 1 : 0) + item.exp;
        for (int drop : item.drops) {
            sum += drop;
        }
        return sum;
    }
}
