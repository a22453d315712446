package sheetpack;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** An immutable table of rows of type R, in sheet order. */
public abstract class PackTable<R> implements Iterable<R> {
    private final int size;
    private final PackField[] fields;
    private final Index[] lookups;

    protected PackTable(PackBinding binding) {
        size = binding.size;
        fields = binding.fields;
        lookups = binding.lookups;
    }

    protected abstract R createRow(PackField[] fields, int row);

    /** Returns the number of rows. */
    public final int size() {
        return size;
    }

    /** Returns a row by its position, counting from 0. */
    public final R at(int position) {
        ValueList.checkIndex(position, size);
        return createRow(fields, position);
    }

    /** Returns an immutable view of the rows. */
    public final List<R> asList() {
        return rows(null, 0, size);
    }

    /** Returns the rows as a stream. */
    public final Stream<R> stream() {
        return asList().stream();
    }

    @Override
    public final Iterator<R> iterator() {
        return asList().iterator();
    }

    protected final R findFirst(int lookup, long key) {
        return rowOrNull(lookups[lookup].firstOfInteger(key));
    }

    protected final R findFirst(int lookup, PackKey... keys) {
        return rowOrNull(lookups[lookup].first(keys));
    }

    protected final List<R> findAll(int lookup, PackKey... keys) {
        Index index = lookups[lookup];
        int entry = index.entry(keys);
        if (entry < 0) {
            return Collections.emptyList();
        }
        return rows(index.unique ? null : index.order, index.start(entry), index.start(entry + 1));
    }

    /** Returns the rows from the keys up to those with most in place of the last one. */
    protected final List<R> findRange(int lookup, PackKey most, PackKey... keys) {
        Index index = lookups[lookup];
        PackKey[] upper = keys.clone();
        upper[upper.length - 1] = most;
        if (index.hasNaN(keys) || index.hasNaN(upper)) {
            return Collections.emptyList();
        }
        int from = index.groupsBelow(keys, false);
        int to = Math.max(from, index.groupsBelow(upper, true));
        return rows(index.order, index.start(from), index.start(to));
    }

    protected final R findFloor(int lookup, PackKey... keys) {
        return rowOrNull(lookups[lookup].floor(keys));
    }

    protected final R findCeiling(int lookup, PackKey... keys) {
        return rowOrNull(lookups[lookup].ceiling(keys));
    }

    protected final R findNearest(int lookup, PackKey... keys) {
        return rowOrNull(lookups[lookup].nearest(keys));
    }

    private R rowOrNull(int row) {
        return row < 0 ? null : createRow(fields, row);
    }

    /** The order is null for that of the sheet. */
    private List<R> rows(IntArray order, int from, int to) {
        if (from < 0 || to < from || to > size) {
            throw new IndexOutOfBoundsException("a group lies outside its table");
        }
        Values rows = new Values() {
            @Override
            Object at(int position) {
                return createRow(fields, order == null ? position : order.at(position));
            }
        };
        return new ValueList<>(rows, from, to);
    }
}
