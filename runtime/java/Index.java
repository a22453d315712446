package sheetpack;

import java.util.ArrayList;
import java.util.List;

/** Finds rows by the values of some columns. Rows with equal values form a group. An absent row is -1. */
final class Index {
    private static final int UNIQUE_FLAG = 1;
    private static final int ORDER_FLAG = 2;
    private static final int HASH_FINDER = 0;
    private static final int RUNS_FINDER = 1;

    final Column[] columns;
    final boolean unique;
    final IntArray order; // the rows, group after group; null if it is unique and has a string
    private final int groups;
    private final IntArray starts; // null if it is unique
    private final RunFinder runs; // either this or the next is null
    private final HashFinder hashes;

    Index(Cursor cursor, StoredSet rows) {
        List<Column> listed = new ArrayList<>();
        boolean hasString = false;
        for (int left = cursor.count(); left > 0; left--) {
            int position = cursor.count();
            cursor.require(position < rows.columns.size(), "index column");
            listed.add(rows.columns.get(position));
            hasString |= rows.columns.get(position).kind == Kind.STRING;
        }
        columns = listed.toArray(new Column[0]);
        int flags = cursor.nextByte();
        boolean hasOrder = (flags & ORDER_FLAG) != 0;
        unique = (flags & UNIQUE_FLAG) != 0;
        groups = cursor.count();
        cursor.require(columns.length > 0 && flags <= (UNIQUE_FLAG | ORDER_FLAG), "index");
        cursor.require(hasOrder != (unique && hasString), "index order");
        cursor.require(unique ? groups == rows.length : groups <= rows.length, "group count");
        order = hasOrder ? IntArray.read(cursor, rows.length) : null;
        starts = unique ? null : IntArray.read(cursor, groups + 1);
        int finder = cursor.nextByte();
        cursor.require(finder == HASH_FINDER || finder == RUNS_FINDER && columns.length == 1 && !hasString, "finder");
        runs = finder == RUNS_FINDER ? new RunFinder(cursor) : null;
        hashes = finder == HASH_FINDER ? new HashFinder(cursor) : null;
    }

    /** Returns the row if the index is unique, else the group; or -1. */
    int entry(PackKey[] keys) {
        if (runs != null) {
            return keys[0].excess == 0 ? runs.find(keys[0].number) : -1;
        }
        int hash = 0;
        for (int i = 0; i < keys.length; i++) {
            hash = keys[i].mixInto(hash, columns[i]);
        }
        return hashes.find(hash, this, keys);
    }

    boolean entryHas(int entry, PackKey[] keys) {
        return compare(firstOfEntry(entry), keys, keys.length) == 0;
    }

    int first(PackKey... keys) {
        return firstOfEntry(entry(keys));
    }

    /** Is faster, for an index of one integer column. */
    int firstOfInteger(long key) {
        return runs != null ? firstOfEntry(runs.find(key)) : first(PackKey.of(key));
    }

    private int firstOfEntry(int entry) {
        return unique || entry < 0 ? entry : firstOfGroup(entry);
    }

    private int firstOfGroup(int group) {
        return order.at(start(group));
    }

    /** Returns where a group begins in the order. */
    int start(int group) {
        return unique ? group : starts.at(group);
    }

    private int compare(int row, PackKey[] keys, int count) {
        int result = 0;
        for (int i = 0; i < count && result == 0; i++) {
            result = keys[i].orderOf(columns[i], row);
        }
        return result;
    }

    /** Counts the groups that come before the keys, and with orEqual also the one that has them. */
    int groupsBelow(PackKey[] keys, boolean orEqual) {
        int low = 0;
        int high = groups;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int result = compare(firstOfGroup(middle), keys, keys.length);
            if (result < 0 || result == 0 && orEqual) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    boolean hasNaN(PackKey[] keys) {
        for (int i = 0; i < keys.length; i++) {
            if (keys[i].isNaN(columns[i])) {
                return true;
            }
        }
        return false;
    }

    int floor(PackKey[] keys) {
        return neighbour(groupsBelow(keys, true) - 1, keys);
    }

    int ceiling(PackKey[] keys) {
        return neighbour(groupsBelow(keys, false), keys);
    }

    int nearest(PackKey[] keys) {
        int group = groupsBelow(keys, true);
        int lower = neighbour(group - 1, keys);
        int upper = neighbour(group, keys);
        int last = keys.length - 1;
        return upper >= 0 && (lower < 0 || keys[last].isCloserToUpper(columns[last], lower, upper)) ? upper : lower;
    }

    /** Returns a group's first row, if there is such a group and it has all the keys but the last. */
    private int neighbour(int group, PackKey[] keys) {
        if (group < 0 || group >= groups || hasNaN(keys)) {
            return -1;
        }
        int row = firstOfGroup(group);
        return compare(row, keys, keys.length - 1) == 0 ? row : -1;
    }
}
