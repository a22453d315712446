package sheetpack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The table's rows, or the fields that one struct type declares, as a pack stores them. */
final class StoredSet {
    final String name;
    final StoredSet parent; // or null
    final int id;
    final int length;
    final List<Column> columns = new ArrayList<>();
    final List<StoredSet> subtypes = new ArrayList<>();
    private final Map<String, Column> columnsByName = new HashMap<>();
    private IntArray typeIds; // in a root with subtypes
    private IntArray subRows; // wherever there are subtypes

    static List<StoredSet> readAll(Cursor cursor) {
        int count = cursor.count();
        cursor.require(count >= 1, "set count");
        List<StoredSet> sets = new ArrayList<>();
        while (sets.size() < count) {
            sets.add(new StoredSet(cursor, sets, count));
        }
        for (StoredSet set : sets) {
            if (!set.subtypes.isEmpty()) {
                set.subRows = set.link(cursor, "$row");
                set.typeIds = set.parent == null ? set.link(cursor, "$type") : null;
            }
        }
        return sets;
    }

    private StoredSet(Cursor cursor, List<StoredSet> earlier, int setCount) {
        name = cursor.name();
        int parentNumber = cursor.count() - 1;
        cursor.require(parentNumber != 0 && parentNumber < earlier.size(), "parent type");
        parent = parentNumber < 0 ? null : earlier.get(parentNumber);
        if (parent != null) {
            parent.subtypes.add(this);
        }
        id = cursor.varint();
        length = cursor.count();
        cursor.spend(length);
        for (int left = cursor.count(); left > 0; left--) {
            String columnName = cursor.name();
            Column column = new Column(cursor, length, setCount, 0);
            columns.add(column);
            columnsByName.put(columnName, column);
        }
    }

    private IntArray link(Cursor cursor, String columnName) {
        Column column = column(columnName);
        cursor.require(column != null && column.kind == Kind.INT32, "inheritance");
        return column.array;
    }

    /** Returns null if there is none. */
    Column column(String columnName) {
        return columnsByName.get(columnName);
    }

    /** Returns the id of the concrete type of a row of this root set. */
    int typeIdAt(int row) {
        return typeIds.at(row);
    }

    /** Follows a row of the root set down to this one. */
    int rowFor(int rootRow) {
        return parent == null ? rootRow : parent.subRows.at(parent.rowFor(rootRow));
    }
}
