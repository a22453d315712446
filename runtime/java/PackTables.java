package sheetpack;

/**
 * One version of the game's data. A table opens on first use, and is tried again if that fails. These tables and all
 * that is read from them are safe for concurrent use. To reload, open new ones: old rows stay valid.
 */
public abstract class PackTables {
    final PackSource source;
    private final Once.ByKey<PackTableType<?>, PackTable<?>> opened = new Once.ByKey<>();
    // A quicker way to the same tables. It needs no lock, since all their fields are final.
    private final PackTable<?>[] byNumber;

    protected PackTables(PackSource source, int tableCount) {
        this.source = source;
        byNumber = new PackTable<?>[tableCount];
    }

    protected abstract PackTableType<?>[] tableTypes();

    /** Returns the fingerprint of the data that clients get. It is empty without a manifest. */
    public final String getDataVersion() {
        return source.dataVersion();
    }

    /**
     * Opens and verifies every table now. Once that has succeeded, no table can fail to open.
     *
     * @throws PackException for the first table that fails, with those of the others as suppressed exceptions
     */
    public final void openAll() {
        PackException first = null;
        for (PackTableType<?> type : tableTypes()) {
            try {
                table(type);
            } catch (PackException failure) {
                if (first == null) {
                    first = failure;
                } else {
                    first.addSuppressed(failure);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }

    protected final <T extends PackTable<?>> T table(int number, PackTableType<T> type) {
        PackTable<?> table = byNumber[number];
        if (table == null) {
            table = table(type);
            byNumber[number] = table;
        }
        return Values.cast(table);
    }

    final PackTable<?> table(PackTableType<?> type) {
        Once<PackTable<?>> slot = opened.get(type);
        if (slot.value == null) {
            synchronized (slot) {
                if (slot.value == null) {
                    slot.value = bind(type);
                }
            }
        }
        return slot.value;
    }

    private PackTable<?> bind(PackTableType<?> type) {
        Pack pack = source.pack(type.name, type.file);
        try {
            return type.create(new PackBinding(this, type, pack));
        } catch (PackException failure) {
            if (failure.getTable().equals(type.name)) { // and not a pack of its text
                source.forget(type.name);
            }
            throw failure;
        }
    }

    /** Returns the strings whose positions a column holds. Only code that has locales asks for them. */
    Values translations(PackTableType<?> table, Column positions) {
        throw new IllegalStateException("these tables have no locale");
    }
}
