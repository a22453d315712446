package sheetpack;

import java.util.List;

/** A map whose keys, of type K, are those of rows of type R. */
public final class PackRefMap<K, R, V> extends PackMap<K, V> {
    private final Values references;

    PackRefMap(Values keys, Values references, Values items, int from, int to) {
        super(keys, items, from, to);
        this.references = references;
    }

    /** Returns the keys as references, in sheet order. */
    public List<PackRef<K, R>> refs() {
        return new ValueList<>(references, from, to);
    }
}
