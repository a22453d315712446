package sheetpack;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** One table, read where it lies. It knows nothing of the generated code, so all locales share it. */
final class Pack {
    private static final int MAGIC = 'S' | 'P' << 8 | 'A' << 16 | 'K' << 24;
    private static final int VERSION = 1;
    private static final int HEADER_SIZE = 16;
    private static final int LAST_SHAPE = 2;

    final String name;
    final int size;
    final int checksum;
    final List<StoredSet> sets;
    final StoredSet rows;
    final List<Index> indexes = new ArrayList<>();

    /** The table is the one that is expected, for messages. */
    Pack(String table, ByteBuffer file) {
        ByteBuffer data = first(table, file);
        size = data.limit();
        if (size < file.remaining()) {
            throw damaged(table, (file.remaining() - size) + " bytes follow its end");
        }
        checksum = data.getInt(12);
        if (Checksum.of(data, HEADER_SIZE) != checksum) {
            throw damaged(table, "its checksum is wrong");
        }
        Cursor cursor = new Cursor(table, data, HEADER_SIZE);
        name = cursor.name();
        cursor.require(cursor.nextByte() <= LAST_SHAPE, "shape");
        cursor.skip(cursor.varint()); // the enums, which only tools need
        sets = StoredSet.readAll(cursor);
        rows = sets.get(0);
        for (int left = cursor.count(); left > 0; left--) {
            indexes.add(new Index(cursor, rows));
        }
    }

    /** Returns the pack with which a file begins. */
    static ByteBuffer first(String table, ByteBuffer file) {
        ByteBuffer data = part(file, 0, file.remaining());
        if (data.limit() < HEADER_SIZE || data.getInt(0) != MAGIC) {
            throw damaged(table, "it does not begin with a pack's header");
        }
        if (data.getInt(4) != VERSION) {
            String detail = "its format version is " + data.getInt(4) + ", not " + VERSION;
            throw new PackException(table, PackException.Reason.INCOMPATIBLE, detail);
        }
        int length = data.getInt(8);
        if (length <= HEADER_SIZE || length % 16 != 0 || length > data.limit()) {
            throw damaged(table, "it has " + data.limit() + " bytes, but its header says " + length);
        }
        return part(data, 0, length);
    }

    /** Returns a little-endian view of some of the bytes after a buffer's position, and leaves the buffer as it is. */
    static ByteBuffer part(ByteBuffer file, int from, int length) {
        ByteBuffer view = file.slice();
        Buffer bounds = view; // Java 8 and Android lack the overrides in ByteBuffer that a newer javac would pick
        bounds.limit(from + length);
        bounds.position(from);
        return view.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    static PackException damaged(String table, String detail) {
        return new PackException(table, PackException.Reason.DAMAGED, detail);
    }
}
