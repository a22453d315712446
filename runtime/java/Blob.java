package sheetpack;

import java.nio.ByteBuffer;

/** A run of byte strings. */
final class Blob {
    private final ByteBuffer data;
    private final IntArray offsets;
    private final int size;
    private final int start;

    Blob(Cursor cursor, int count) {
        data = cursor.data;
        offsets = IntArray.read(cursor, count + 1);
        size = cursor.varint();
        start = cursor.skip(size);
    }

    byte[] at(int i) {
        int from = offsets.at(i);
        int to = offsets.at(i + 1);
        if (from < 0 || to < from || to > size) {
            throw new IndexOutOfBoundsException("a text lies outside its column");
        }
        return Cursor.copy(data, start + from, to - from);
    }
}
