package sheetpack;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;

/** An immutable view of a map, in sheet order. Finding a key scans them. */
public class PackMap<K, V> extends AbstractMap<K, V> {
    private final Values keys;
    private final Values items;
    final int from;
    final int to;

    PackMap(Values keys, Values items, int from, int to) {
        this.keys = keys;
        this.items = items;
        this.from = from;
        this.to = to;
    }

    private int find(Object key) {
        for (int position = from; position < to; position++) {
            if (keys.at(position).equals(key)) {
                return position;
            }
        }
        return -1;
    }

    @Override
    public final int size() {
        return to - from;
    }

    @Override
    public final boolean containsKey(Object key) {
        return find(key) >= 0;
    }

    @Override
    public final V get(Object key) {
        int position = find(key);
        return position < 0 ? null : Values.<V>cast(items.at(position));
    }

    @Override
    public final Set<Map.Entry<K, V>> entrySet() {
        Values entries = new Values() {
            @Override
            Object at(int position) {
                return new SimpleImmutableEntry<>(keys.at(position), items.at(position));
            }
        };
        return new AbstractSet<Map.Entry<K, V>>() {
            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return new ValueList<Map.Entry<K, V>>(entries, from, to).iterator();
            }

            @Override
            public int size() {
                return to - from;
            }
        };
    }
}
