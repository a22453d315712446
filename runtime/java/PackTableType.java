package sheetpack;

/** For generated code: what it knows of a table. A pack may have more. */
public abstract class PackTableType<T extends PackTable<?>> {
    final String name;
    final String file;
    final boolean single;
    final PackRecordType rows;
    final String[] lookups;

    /** Each lookup is "unique" or "index", and then the positions of its fields. */
    protected PackTableType(String name, String file, boolean single, PackRecordType rows, String... lookups) {
        this.name = name;
        this.file = file;
        this.single = single;
        this.rows = rows;
        this.lookups = lookups;
    }

    protected abstract T create(PackBinding binding);
}
