package sheetpack;

import java.nio.ByteBuffer;

/** One file of a build, as it is out of any envelope. */
public final class PackListing {
    private final String name;
    private final int size;
    private final int checksum;

    PackListing(String name, int size, int checksum) {
        this.name = name;
        this.size = size;
        this.checksum = checksum;
    }

    /** Returns the file's name, without the extension. */
    public String getName() {
        return name;
    }

    /** Returns the file's length in bytes. */
    public int getSize() {
        return size;
    }

    /** Returns the checksum in the file's header, which is an unsigned 32-bit number. */
    public long getChecksum() {
        return checksum & 0xFFFFFFFFL;
    }

    /** Reports whether the bytes are this file, whole and unaltered. */
    public boolean matches(ByteBuffer file) {
        try {
            return lists(new Pack(name, file));
        } catch (PackException damage) {
            return false;
        }
    }

    boolean lists(Pack pack) {
        return pack.size == size && pack.checksum == checksum;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PackListing
            && ((PackListing) other).name.equals(name)
            && ((PackListing) other).size == size
            && ((PackListing) other).checksum == checksum;
    }

    @Override
    public int hashCode() {
        return name.hashCode() ^ checksum;
    }

    @Override
    public String toString() {
        return name;
    }
}
