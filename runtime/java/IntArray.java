package sheetpack;

import java.nio.ByteBuffer;

/** A run of 32-bit values in any encoding. It is one class so that the JVM can inline every read. */
final class IntArray {
    private static final int PACKED = 0;
    private static final int SEQUENCE = 1;
    private static final int BLOCKED = 2;
    private static final int DICTIONARY = 3;
    private static final int SPARSE = 4;

    private final ByteBuffer data;
    private final int encoding;
    private int base; // also a sparse array's usual value
    private int scale;
    private int width;
    private int mask;
    private int words;
    private int heads;
    private IntArray codes;
    private IntArray values; // a dictionary's values, or a sparse array's others

    static IntArray read(Cursor cursor, int length) {
        cursor.spend(length);
        return new IntArray(cursor, length, SPARSE);
    }

    static IntArray readPacked(Cursor cursor, int length) {
        return new IntArray(cursor, length, PACKED);
    }

    // The limit on the encoding keeps arrays from nesting for ever.
    private IntArray(Cursor cursor, int length, int highestEncoding) {
        data = cursor.data;
        encoding = cursor.nextByte();
        cursor.require(encoding <= highestEncoding, "array encoding");
        long blocks = (length + 31) / 32;
        if (encoding == DICTIONARY) {
            int size = cursor.count();
            codes = readPacked(cursor, length);
            values = readPacked(cursor, size);
            return;
        }
        base = cursor.varint();
        if (encoding == SPARSE) {
            int size = cursor.count();
            heads = cursor.words(2 * blocks);
            values = new IntArray(cursor, size, DICTIONARY);
            return;
        }
        scale = cursor.varint();
        if (encoding == PACKED) {
            width = cursor.nextByte();
            cursor.require(width <= 32, "array width");
            mask = maskOf(width);
            words = cursor.words(((long) length * width + 31) / 32);
        } else if (encoding == BLOCKED) {
            int size = cursor.varint();
            heads = cursor.words(2 * blocks + 1);
            words = cursor.words(size);
        }
    }

    int at(int i) {
        return encoding == PACKED ? packedAt(i) : encodedAt(i);
    }

    int packedAt(int i) {
        return base + scale * (bits(words, i * width) & mask);
    }

    private int encodedAt(int i) {
        switch (encoding) {
            case SEQUENCE:
                return base + scale * i;
            case BLOCKED:
                return blockedAt(i);
            case DICTIONARY:
                return values.packedAt(codes.packedAt(i));
            default:
                return sparseAt(i);
        }
    }

    private int blockedAt(int i) {
        int head = heads + 8 * (i >>> 5);
        int start = data.getInt(head);
        int blockWidth = data.getInt(head + 8) - start;
        int offset = bits(words + 4 * start, (i & 31) * blockWidth) & maskOf(blockWidth);
        return base + scale * (data.getInt(head + 4) + offset);
    }

    private int sparseAt(int i) {
        int head = heads + 8 * (i >>> 5);
        int present = data.getInt(head);
        int bit = 1 << (i & 31);
        if ((present & bit) == 0) {
            return base;
        }
        return values.at(data.getInt(head + 4) + Integer.bitCount(present & (bit - 1)));
    }

    // The zeros that end a pack make a load of eight bytes safe at any bit.
    private int bits(int start, int position) {
        return (int) (data.getLong(start + (position >>> 3)) >>> (position & 7));
    }

    private static int maskOf(int width) {
        return (int) ((1L << width) - 1);
    }
}
