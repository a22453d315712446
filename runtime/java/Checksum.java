package sheetpack;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** XXH32 with seed 0, for a length that is a multiple of 16, as a pack's is. */
final class Checksum {
    private static final int PRIME_1 = 0x9E3779B1;
    private static final int PRIME_2 = 0x85EBCA77;
    private static final int PRIME_3 = 0xC2B2AE3D;
    // Words are copied out this many at a time, since a buffer is slow to read until the JVM has compiled the loop.
    private static final int STRETCH = 1024;

    private int first = PRIME_1 + PRIME_2;
    private int second = PRIME_2;
    private int third;
    private int fourth = -PRIME_1;

    private Checksum() {}

    /** Hashes a buffer from an offset to its limit. */
    static int of(ByteBuffer data, int from) {
        Checksum lanes = new Checksum();
        IntBuffer rest = Pack.part(data, from, data.limit() - from).asIntBuffer();
        int[] words = new int[Math.min(STRETCH, rest.remaining())];
        while (rest.hasRemaining()) {
            int count = Math.min(words.length, rest.remaining());
            rest.get(words, 0, count);
            lanes.add(words, count);
        }
        return lanes.finish(data.limit() - from);
    }

    private void add(int[] words, int count) {
        int a = first;
        int b = second;
        int c = third;
        int d = fourth;
        for (int i = 0; i < count; i += 4) {
            a = round(a, words[i]);
            b = round(b, words[i + 1]);
            c = round(c, words[i + 2]);
            d = round(d, words[i + 3]);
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
