package sheetpack;

/**
 * A row or a struct: a small, immutable view of a pack. Two rows are equal if they are the same row of the same
 * tables.
 */
public abstract class PackView {
    final PackField[] packFields; // inherited ones first
    final int packRow;

    protected PackView(PackField[] fields, int row) {
        packFields = fields;
        packRow = row;
    }

    protected final int intAt(int field) {
        return packFields[field].wordAt(packRow);
    }

    protected final boolean booleanAt(int field) {
        return intAt(field) != 0;
    }

    protected final long longAt(int field) {
        PackField found = packFields[field];
        return found.column.integerAt(found.position(packRow));
    }

    protected final double doubleAt(int field) {
        PackField found = packFields[field];
        return found.column.floatAt(found.position(packRow));
    }

    protected final float floatAt(int field) {
        return (float) doubleAt(field);
    }

    protected final char charAt(int field) {
        PackField found = packFields[field];
        return found.column.charAt(found.position(packRow));
    }

    protected final <T> T valueAt(int field) {
        return Values.cast(packFields[field].valueAt(packRow));
    }

    /** Is like valueAt, with the number of each enum in its place. */
    protected final <T> T numbersAt(int field) {
        PackField found = packFields[field];
        return Values.cast(found.values.asNumbers().at(found.position(packRow)));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PackView
            && ((PackView) other).packFields == packFields
            && ((PackView) other).packRow == packRow;
    }

    @Override
    public int hashCode() {
        return packRow;
    }

    /** Lists the fields under their names in the pack. */
    @Override
    public final String toString() {
        StringBuilder text = new StringBuilder(getClass().getSimpleName()).append('{');
        for (int i = 0; i < packFields.length; i++) {
            text.append(i == 0 ? "" : ", ").append(packFields[i].name);
            text.append('=').append(packFields[i].valueAt(packRow));
        }
        return text.append('}').toString();
    }
}
