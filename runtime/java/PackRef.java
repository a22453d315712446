package sheetpack;

/** A reference, by a key of type K, to a row of type R. Two are equal if they have the same table and key. */
public final class PackRef<K, R> {
    private final References references;
    private final int position;

    PackRef(References references, int position) {
        this.references = references;
        this.position = position;
    }

    /** Returns the key of the row, without opening its table. */
    public K getKey() {
        return Values.cast(references.keys.at(position));
    }

    /**
     * Returns the row, opening its table on first use.
     *
     * @throws PackException if the table cannot be opened, or lacks the row
     */
    public R getRow() {
        PackTable<?> table = references.tables.table(references.target);
        Object row = table.findFirst(0, PackKey.at(references.column, position));
        if (row == null) {
            throw new PackException(references.target.name, PackException.Reason.NO_ROW, toString());
        }
        return Values.cast(row);
    }

    private Object storedKey() {
        return references.keys.asNumbers().at(position);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PackRef
            && ((PackRef<?, ?>) other).references.target == references.target
            && ((PackRef<?, ?>) other).storedKey().equals(storedKey());
    }

    @Override
    public int hashCode() {
        return storedKey().hashCode();
    }

    /** Spells the key. */
    @Override
    public String toString() {
        return references.keys.at(position).toString();
    }
}
