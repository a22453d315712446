package sheetpack;

import java.nio.ByteBuffer;

/** Finds any key by its hash. */
final class HashFinder {
    private static final int GOLDEN = 0x9E3779B1;
    private static final int SPREAD = 0x85EBCA6B;
    private static final int CHECK_BITS = 6;

    private final ByteBuffer data;
    private final int slotBits;
    private final int entryBits;
    private final int nudges;
    private final IntArray slots;

    HashFinder(Cursor cursor) {
        data = cursor.data;
        slotBits = cursor.nextByte();
        entryBits = cursor.nextByte();
        cursor.require(slotBits >= 3 && slotBits <= 27 && entryBits <= 32 - CHECK_BITS, "hash size");
        cursor.spend(1 << slotBits);
        nudges = cursor.skip(1 << (slotBits - 2));
        slots = IntArray.readPacked(cursor, 1 << slotBits);
    }

    static int mix(int hash, int word) {
        int mixed = (hash ^ word) * GOLDEN;
        return mixed ^ mixed >>> 15;
    }

    /** Returns the entry that has the keys, or -1. */
    int find(int hash, Index index, PackKey[] keys) {
        int nudge = data.get(nudges + (hash >>> (34 - slotBits))) & 0xFF;
        int start = (hash ^ nudge * GOLDEN) * SPREAD >>> (32 - slotBits);
        int check = hash & ((1 << CHECK_BITS) - 1);
        int count = 1 << slotBits;
        for (int step = 0; step < count; step++) {
            int slot = slots.packedAt((start + step) & (count - 1));
            if (slot == 0) {
                break;
            }
            int entry = (slot & ((1 << entryBits) - 1)) - 1;
            if (slot >>> entryBits == check && index.entryHas(entry, keys)) {
                return entry;
            }
        }
        return -1;
    }
}
