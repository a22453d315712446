package sheetpack;

import java.nio.ByteBuffer;

/** Finds integer keys that come in runs. */
final class RunFinder {
    private static final int RUN_SIZE = 12;

    private final ByteBuffer data;
    private final long least;
    private final long span;
    private final int shift;
    private final int buckets;
    private final int runs;

    RunFinder(Cursor cursor) {
        data = cursor.data;
        least = cursor.varint();
        span = cursor.varint() & 0xFFFFFFFFL;
        shift = cursor.nextByte();
        int count = cursor.count();
        cursor.require(shift < 32 && count > 0, "runs");
        buckets = cursor.words((span >>> shift) + 1);
        runs = cursor.words(3L * count);
        cursor.require(unsignedAt(runs + RUN_SIZE * (count - 1) + 4) == span, "run");
    }

    /** Returns the key's entry, or -1. */
    int find(long key) {
        long offset = key - least;
        if (offset < 0 || offset > span) {
            return -1;
        }
        int run = runs + RUN_SIZE * data.getInt(buckets + 4 * (int) (offset >>> shift));
        while (unsignedAt(run + 4) < offset) {
            run += RUN_SIZE;
        }
        long along = offset - unsignedAt(run);
        return along < 0 ? -1 : data.getInt(run + 8) + (int) along;
    }

    private long unsignedAt(int at) {
        return data.getInt(at) & 0xFFFFFFFFL;
    }
}
