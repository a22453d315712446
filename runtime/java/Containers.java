package sheetpack;

/** The values of a column of lists, optionals or maps. */
final class Containers extends Values {
    private final Column column;
    private final Values keys; // of a map, and never references
    private final Values keyReferences; // the same as references, if they are
    private final Values items;

    Containers(Column column, Values keys, Values keyReferences, Values items) {
        this.column = column;
        this.keys = keys;
        this.keyReferences = keyReferences;
        this.items = items;
    }

    @Override
    Object at(int position) {
        int from = column.array.at(position);
        int to = column.array.at(position + 1);
        if (from < 0 || to < from || to > column.items.length) {
            throw new IndexOutOfBoundsException("a list lies outside its column");
        }
        if (column.kind == Kind.OPTIONAL) {
            return from == to ? null : items.at(from);
        }
        if (column.kind == Kind.LIST) {
            return new ValueList<>(items, from, to);
        }
        if (keyReferences == null) {
            return new PackMap<>(keys, items, from, to);
        }
        return new PackRefMap<>(keys, keyReferences, items, from, to);
    }

    @Override
    Values asNumbers() {
        return new Containers(column, keys == null ? null : keys.asNumbers(), null, items.asNumbers());
    }
}
