package sheetpack;

/** The values of a column of references. */
final class References extends Values {
    final Column column;
    final Values keys;
    final PackTableType<?> target;
    final PackTables tables;

    References(Column column, Values keys, PackTableType<?> target, PackTables tables) {
        this.column = column;
        this.keys = keys;
        this.target = target;
        this.tables = tables;
    }

    @Override
    Object at(int position) {
        return new PackRef<>(this, position);
    }
}
