package sheetpack;

import java.util.AbstractList;
import java.util.RandomAccess;

/** An immutable view of a stretch of values. */
final class ValueList<T> extends AbstractList<T> implements RandomAccess {
    private final Values values;
    private final int from;
    private final int size;

    ValueList(Values values, int from, int to) {
        this.values = values;
        this.from = from;
        size = to - from;
    }

    @Override
    public T get(int index) {
        checkIndex(index, size);
        return Values.cast(values.at(from + index));
    }

    @Override
    public int size() {
        return size;
    }

    static void checkIndex(int index, int size) {
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException("index " + index + ", size " + size);
        }
    }
}
