package sheetpack;

/** Every value of a field, or of one part of a field, as a pack stores them. */
final class Column {
    private static final int REFERENCE_FLAG = 0x80;
    private static final int RAW_PLACES = 255;
    private static final int MOST_PLACES = 15;
    private static final int DEPTH_LIMIT = 256;

    final ColumnType type = new ColumnType();
    final Kind kind;
    final int length;
    IntArray array; // values or their low halves, string codes, offsets, or struct rows
    Column keys;
    Column items;
    int setNumber; // of a struct's root type

    private IntArray high;
    private double divisor; // of a float's scaled integers; 0 if it is stored as bits
    private Texts texts;

    Column(Cursor cursor, int length, int setCount, int depth) {
        int kindByte = cursor.nextByte();
        this.length = length;
        kind = Kind.numbered(kindByte & ~REFERENCE_FLAG);
        cursor.require(kind != null && depth < DEPTH_LIMIT, "column type");
        type.kind = kind;
        if ((kindByte & REFERENCE_FLAG) != 0) {
            type.target = cursor.name();
            cursor.require(kind.isScalar() && !type.target.isEmpty(), "reference");
        }
        switch (kind) {
            case FLOAT:
            case DOUBLE:
                readFloats(cursor);
                break;
            case STRING:
                readStrings(cursor);
                break;
            case LIST:
            case OPTIONAL:
            case MAP:
                readParts(cursor, setCount, depth);
                break;
            case STRUCT:
                readStructs(cursor, setCount);
                break;
            default:
                readIntegers(cursor);
        }
    }

    private void readFloats(Cursor cursor) {
        int places = cursor.nextByte();
        array = IntArray.read(cursor, length);
        if (places != RAW_PLACES) {
            cursor.require(places <= MOST_PLACES, "number of decimal places");
            divisor = Math.pow(10, places); // exact for integers, as Math promises
        } else if (kind == Kind.DOUBLE) {
            high = IntArray.read(cursor, length);
        }
    }

    private void readStrings(Cursor cursor) {
        int distinct = cursor.count();
        array = IntArray.read(cursor, length);
        texts = new Texts(cursor, distinct);
    }

    private void readParts(Cursor cursor, int setCount, int depth) {
        int parts = cursor.count();
        array = IntArray.read(cursor, length + 1);
        if (kind == Kind.MAP) {
            keys = new Column(cursor, parts, setCount, depth + 1);
            cursor.require(keys.kind.isScalar(), "map key");
            type.keys = keys.type;
        }
        items = new Column(cursor, parts, setCount, depth + 1);
        type.items = items.type;
    }

    private void readStructs(Cursor cursor, int setCount) {
        type.name = cursor.name();
        setNumber = cursor.count();
        cursor.require(setNumber > 0 && setNumber < setCount, "set number");
        array = IntArray.read(cursor, length);
    }

    private void readIntegers(Cursor cursor) {
        if (kind == Kind.ENUM) {
            type.name = cursor.name();
        }
        array = IntArray.read(cursor, length);
        if (kind.isWide()) {
            high = IntArray.read(cursor, length);
        }
    }

    /** Returns a bool, an integer, an enum, a datetime or a duration; a uint64 as its bits. */
    long integerAt(int i) {
        int low = array.at(i);
        if (high != null) {
            return (long) high.at(i) << 32 | low & 0xFFFFFFFFL;
        }
        return kind == Kind.UINT32 ? low & 0xFFFFFFFFL : low;
    }

    /** Returns a float or a double. */
    double floatAt(int i) {
        if (divisor == 0) {
            return kind == Kind.FLOAT ? Float.intBitsToFloat(array.at(i)) : Double.longBitsToDouble(integerAt(i));
        }
        double number = array.at(i) / divisor;
        return kind == Kind.FLOAT ? (float) number : number;
    }

    String textAt(int i) {
        return texts.at(array.at(i));
    }

    char charAt(int i) {
        String text = textAt(i);
        return text.isEmpty() ? '\0' : text.charAt(0);
    }
}
