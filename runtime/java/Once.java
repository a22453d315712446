package sheetpack;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** Holds what is made at most once, under its own lock, so that a slow file keeps no other waiting. */
final class Once<T> {
    volatile T value; // null until it has been made

    /** Keeps one for each key. */
    static final class ByKey<K, T> {
        private final ConcurrentMap<K, Once<T>> slots = new ConcurrentHashMap<>();

        Once<T> get(K key) {
            Once<T> slot = slots.get(key);
            if (slot == null) {
                slots.putIfAbsent(key, new Once<T>());
                slot = slots.get(key);
            }
            return slot;
        }
    }
}
