package sheetpack;

/** For generated code: a column that has been found to fit one of its fields. */
public final class PackField {
    final String name;
    final Column column;
    final Values values;
    private final IntArray array; // the column's, one step nearer
    private final StoredSet subtype; // that declares it; null in a table and in a root type

    PackField(String name, StoredSet owner, Column column, Values values) {
        this.name = name;
        this.column = column;
        this.values = values;
        array = column.array;
        subtype = owner.parent == null ? null : owner;
    }

    /** Returns where a view's value stands in the column. */
    int position(int row) {
        return subtype == null ? row : subtype.rowFor(row);
    }

    int wordAt(int row) {
        return array.at(position(row));
    }

    Object valueAt(int row) {
        return values.at(position(row));
    }
}
