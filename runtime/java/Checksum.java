package sheetpack;

import java.nio.ByteBuffer;

/** XXH32 with seed 0, for a length that is a multiple of 16, as a pack's is. */
final class Checksum {
    private static final int PRIME_1 = 0x9E3779B1;
    private static final int PRIME_2 = 0x85EBCA77;
    private static final int PRIME_3 = 0xC2B2AE3D;
    private static final int STRIPE = 16;
    // A JVM compiles a method that is called often much sooner than one long loop.
    private static final int STRETCH = 256 * STRIPE;

    private int first = PRIME_1 + PRIME_2;
    private int second = PRIME_2;
    private int third;
    private int fourth = -PRIME_1;

    private Checksum() {}

    /** Hashes a little-endian buffer from an offset to its limit. */
    static int of(ByteBuffer data, int from) {
        Checksum lanes = new Checksum();
        for (int at = from; at < data.limit(); ) {
            int end = at + Math.min(STRETCH, data.limit() - at);
            lanes.add(data, at, end);
            at = end;
        }
        return lanes.finish(data.limit() - from);
    }

    private void add(ByteBuffer data, int from, int to) {
        int a = first;
        int b = second;
        int c = third;
        int d = fourth;
        for (int at = from; at < to; at += STRIPE) {
            long low = data.getLong(at);
            long high = data.getLong(at + 8);
            a = round(a, (int) low);
            b = round(b, (int) (low >>> 32));
            c = round(c, (int) high);
            d = round(d, (int) (high >>> 32));
        }
        first = a;
        second = b;
        third = c;
        fourth = d;
    }

    private static int round(int lane, int word) {
        return Integer.rotateLeft(lane + word * PRIME_2, 13) * PRIME_1;
    }

    private int finish(int length) {
        int hash = Integer.rotateLeft(first, 1) + Integer.rotateLeft(second, 7)
            + Integer.rotateLeft(third, 12) + Integer.rotateLeft(fourth, 18) + length;
        hash = (hash ^ hash >>> 15) * PRIME_2;
        hash = (hash ^ hash >>> 13) * PRIME_3;
        return hash ^ hash >>> 16;
    }
}
