package sheetpack;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;

/** The values of a column whose type has no parts. */
final class Scalars extends Values {
    private final Column column;
    private final ColumnType type;
    private final boolean isDecimal;

    Scalars(Column column, ColumnType type) {
        this.column = column;
        this.type = type;
        isDecimal = type.target.equals(ColumnType.DECIMAL);
    }

    @Override
    Object at(int position) {
        switch (type.kind) {
            case BOOL:
                return column.array.at(position) != 0;
            case UINT32:
            case INT64:
                return column.integerAt(position);
            case UINT64:
                return unsigned(column.integerAt(position));
            case FLOAT:
                return (float) column.floatAt(position);
            case DOUBLE:
                return column.floatAt(position);
            case STRING:
                return textAt(position);
            case DATETIME:
                return Instant.ofEpochMilli(column.integerAt(position));
            case DURATION:
                return Duration.ofMillis(column.integerAt(position));
            default:
                return wordAt(position);
        }
    }

    private Object textAt(int position) {
        if (type.isChar) {
            return column.charAt(position);
        }
        return isDecimal ? new BigDecimal(column.textAt(position)) : column.textAt(position);
    }

    private Object wordAt(int position) {
        int word = column.array.at(position);
        return type.enumType == null ? Integer.valueOf(word) : type.enumType.create(word);
    }

    private static BigInteger unsigned(long bits) {
        BigInteger number = BigInteger.valueOf(bits & Long.MAX_VALUE);
        return bits < 0 ? number.setBit(63) : number;
    }

    @Override
    Values asNumbers() {
        return type.enumType == null ? this : new Scalars(column, column.type); // a stored type knows no enum
    }
}
