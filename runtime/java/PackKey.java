package sheetpack;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;

/** For generated code: the value sought in one column of a lookup. */
public final class PackKey {
    private static final int NANOS_PER_MILLI = 1_000_000;

    final long number; // or a double's bits
    // Not 0 for a value that no column can hold: the nanoseconds beyond the number, or the side on which it lies.
    final int excess;
    private final String text;

    private PackKey(long number, int excess, String text) {
        this.number = number;
        this.excess = excess;
        this.text = text;
    }

    public static PackKey of(long number) {
        return new PackKey(number, 0, null);
    }

    public static PackKey of(boolean truth) {
        return of(truth ? 1L : 0L);
    }

    public static PackKey of(double number) {
        return of(Double.doubleToLongBits(number == 0 ? 0.0 : number));
    }

    public static PackKey of(String text) {
        return new PackKey(0, 0, text);
    }

    public static PackKey of(char unit) {
        return of(unit == '\0' ? "" : String.valueOf(unit));
    }

    public static PackKey of(BigDecimal number) {
        return of(number.signum() == 0 ? "0" : number.stripTrailingZeros().toPlainString());
    }

    public static PackKey of(BigInteger unsigned) {
        if (unsigned.signum() < 0) {
            return new PackKey(0, -1, null);
        }
        return unsigned.bitLength() > 64 ? new PackKey(-1, 1, null) : of(unsigned.longValue());
    }

    public static PackKey of(Instant moment) {
        return ofTime(moment.getEpochSecond(), moment.getNano());
    }

    public static PackKey of(Duration duration) {
        return ofTime(duration.getSeconds(), duration.getNano());
    }

    private static PackKey ofTime(long seconds, int nanos) {
        long millis = seconds * 1000 + nanos / NANOS_PER_MILLI;
        if (Math.floorDiv(millis, 1000L) != seconds) { // it overflowed, as Instant.MAX does
            return seconds < 0 ? new PackKey(Long.MIN_VALUE, -1, null) : new PackKey(Long.MAX_VALUE, 1, null);
        }
        return new PackKey(millis, nanos % NANOS_PER_MILLI, null);
    }

    /** Returns the key that a reference holds. */
    static PackKey at(Column column, int row) {
        return column.kind == Kind.STRING ? of(column.textAt(row)) : of(column.integerAt(row));
    }

    private double asFloat() {
        return Double.longBitsToDouble(number);
    }

    boolean isNaN(Column column) {
        return column.kind.isFloat() && Double.isNaN(asFloat());
    }

    int mixInto(int hash, Column column) {
        if (column.kind == Kind.STRING) {
            return mixText(hash);
        }
        int mixed = HashFinder.mix(hash, (int) number);
        return column.kind.isWide() || column.kind.isFloat() ? HashFinder.mix(mixed, (int) (number >>> 32)) : mixed;
    }

    private int mixText(int hash) {
        int length = text.length();
        int mixed = hash;
        for (int i = 1; i < length; i += 2) {
            mixed = HashFinder.mix(mixed, text.charAt(i - 1) | text.charAt(i) << 16);
        }
        if (length % 2 == 1) {
            mixed = HashFinder.mix(mixed, text.charAt(length - 1));
        }
        return HashFinder.mix(mixed, length);
    }

    /** Orders a row's value against this one. Strings are only equal or not. */
    int orderOf(Column column, int row) {
        if (column.kind == Kind.STRING) {
            return column.textAt(row).equals(text) ? 0 : 1;
        }
        if (column.kind.isFloat()) {
            return Double.compare(column.floatAt(row) + 0.0, asFloat()); // adding 0 turns -0 into 0
        }
        long value = column.integerAt(row);
        int order = column.kind == Kind.UINT64 ? Long.compareUnsigned(value, number) : Long.compare(value, number);
        return order == 0 ? -Integer.signum(excess) : order;
    }

    /** Reports whether the value of the upper row is closer to this one than that of the lower row. */
    boolean isCloserToUpper(Column column, int lower, int upper) {
        if (column.kind.isFloat()) {
            return column.floatAt(upper) - asFloat() < asFloat() - column.floatAt(lower);
        }
        long down = number - column.integerAt(lower);
        long up = column.integerAt(upper) - number;
        if (Long.compareUnsigned(up, down) < 0) {
            return true;
        }
        return Long.compareUnsigned(up - down, 1) <= 0 && (up - down) * NANOS_PER_MILLI < 2L * excess;
    }
}
