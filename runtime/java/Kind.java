package sheetpack;

import java.util.Locale;

/** The types of columns, in the order of their numbers in a pack, which start at 1. */
enum Kind {
    BOOL, INT8, UINT8, INT16, UINT16, INT32, UINT32, INT64, UINT64, FLOAT, DOUBLE, STRING, DATETIME, DURATION, ENUM,
    LIST, OPTIONAL, MAP, STRUCT;

    private static final Kind[] ALL = values();

    final String word = name().toLowerCase(Locale.ROOT);

    /** Returns null for a number that is no kind. */
    static Kind numbered(int number) {
        return number >= 1 && number <= ALL.length ? ALL[number - 1] : null;
    }

    static Kind named(String word) {
        for (Kind kind : ALL) {
            if (kind.word.equals(word)) {
                return kind;
            }
        }
        throw new IllegalArgumentException("no type is called " + word);
    }

    boolean isScalar() {
        return compareTo(ENUM) <= 0;
    }

    boolean isFloat() {
        return this == FLOAT || this == DOUBLE;
    }

    boolean isWide() {
        return this == INT64 || this == UINT64 || this == DATETIME || this == DURATION;
    }
}
