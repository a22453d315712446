package sheetpack;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Steps through a pack's body, and makes sure that each part lies inside it. */
final class Cursor {
    private static final int PADDING = 8;
    private static final int COUNT_LIMIT = 1 << 26;

    final ByteBuffer data;
    private final String table;
    private final int end;
    private int at;
    // Constant arrays take no room, so without this limit a few bytes could ask for gigabytes.
    private long valuesLeft;

    Cursor(String table, ByteBuffer data, int start) {
        this.table = table;
        this.data = data;
        at = start;
        end = data.limit() - PADDING;
        valuesLeft = (1 << 22) + 64L * data.limit();
    }

    void require(boolean holds, String part) {
        if (!holds) {
            throw new PackException(table, PackException.Reason.DAMAGED, "bad " + part);
        }
    }

    /** Steps over bytes, and returns where they start. */
    int skip(long count) {
        require(count >= 0 && count <= end - at, "length of a part");
        int start = at;
        at += (int) count;
        return start;
    }

    /** Steps over aligned words, and returns where they start. */
    int words(long count) {
        if (count > 0) {
            skip(-at & 3);
        }
        return skip(4 * count);
    }

    int nextByte() {
        return data.get(skip(1)) & 0xFF;
    }

    int varint() {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            int part = nextByte();
            require(shift < 28 || part < 16, "number");
            number |= (part & 0x7F) << shift;
            if (part < 0x80) {
                return number;
            }
        }
    }

    int count() {
        int count = varint();
        require(count >= 0 && count < COUNT_LIMIT, "count");
        return count;
    }

    String name() {
        int length = varint();
        int start = skip(length);
        return new String(copy(data, start, length), StandardCharsets.UTF_8);
    }

    void spend(int values) {
        valuesLeft -= values;
        require(valuesLeft >= 0, "count: too many values for a pack of this size");
    }

    /** Leaves the buffer's position alone, since threads share it. */
    static byte[] copy(ByteBuffer data, int start, int length) {
        byte[] bytes = new byte[length];
        if (data.hasArray()) {
            System.arraycopy(data.array(), data.arrayOffset() + start, bytes, 0, length);
        } else {
            for (int i = 0; i < length; i++) {
                bytes[i] = data.get(start + i);
            }
        }
        return bytes;
    }
}
