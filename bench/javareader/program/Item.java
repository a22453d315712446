import gamedata.ItemsRow;
import gamedata.ItemsTable;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;

/** The baseline's row. Its table does without the two secondary indexes that the pack has. */
final class Item {
    private static final int[] NO_DROPS = {};

    final int id, kind, level, price, stack;
    final String name, desc, icon;
    final float weight;
    final boolean tradable;
    final int[] drops;
    final long exp;

    private Item(Reader reader) {
        id = reader.nextInt();
        name = reader.nextString();
        desc = reader.nextString();
        icon = reader.nextString();
        kind = reader.nextInt();
        level = reader.nextInt();
        price = reader.nextInt();
        stack = reader.nextInt();
        weight = Float.intBitsToFloat(reader.nextInt());
        tradable = reader.nextInt() != 0;
        int count = reader.nextInt();
        drops = count == 0 ? NO_DROPS : new int[count];
        for (int i = 0; i < count; i++) {
            drops[i] = reader.nextInt();
        }
        exp = reader.nextLong();
    }

    static HashMap<Integer, Item> load(byte[] bytes) {
        Reader reader = new Reader(bytes);
        int count = reader.nextInt();
        HashMap<Integer, Item> items = new HashMap<>(count * 4 / 3 + 1);
        for (int i = 0; i < count; i++) {
            Item item = new Item(reader);
            items.put(item.id, item);
        }
        return items;
    }

    /** Writes the rows one after another, as varints and UTF-8. */
    static byte[] encode(ItemsTable items) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        write(out, items.size());
        for (ItemsRow item : items) {
            write(out, item.getID());
            for (String text : new String[] {item.getName(), item.getDesc(), item.getIcon()}) {
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                write(out, bytes.length);
                out.write(bytes, 0, bytes.length);
            }
            write(out, item.getKind(), item.getLevel(), item.getPrice(), item.getStack());
            write(out, Float.floatToIntBits(item.getWeight()), item.getTradable() ? 1 : 0, item.getDrops().size());
            for (int drop : item.getDrops()) {
                write(out, drop);
            }
            write(out, item.getExp());
        }
        return out.toByteArray();
    }

    private static void write(ByteArrayOutputStream out, long... numbers) {
        for (long number : numbers) {
            long rest = number;
            for (; rest >>> 7 != 0; rest >>>= 7) {
                out.write((int) rest | 0x80);
            }
            out.write((int) rest);
        }
    }

    private static final class Reader {
        private final byte[] bytes;
        private int position;

        Reader(byte[] bytes) {
            this.bytes = bytes;
        }

        long nextLong() {
            long number = 0;
            for (int shift = 0; ; shift += 7) {
                long part = bytes[position++];
                number |= (part & 0x7F) << shift;
                if (part >= 0) {
                    return number;
                }
            }
        }

        int nextInt() {
            return (int) nextLong();
        }

        String nextString() {
            int length = nextInt();
            position += length;
            return new String(bytes, position - length, length, StandardCharsets.UTF_8);
        }
    }
}
