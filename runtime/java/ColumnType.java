package sheetpack;

/** The type of a column: either as a pack has it, or as the generated code expects it. */
final class ColumnType {
    static final String DECIMAL = "$decimal";
    static final String CHAR = "$char";
    static final String TEXT = "$text";

    Kind kind;
    String name = ""; // of an enum or a struct
    String target = ""; // the table whose keys these are, or one of the marks above
    ColumnType keys;
    ColumnType items;

    // Only the generated code's types have these.
    boolean isChar; // also where the target is a table
    PackEnumType enumType;
    PackRecordType struct;
    PackTableType<?> table;

    boolean accepts(ColumnType stored) {
        return kind == stored.kind && name.equals(stored.name) && acceptsTarget(stored.target)
            && (keys == null || keys.accepts(stored.keys))
            && (items == null || items.accepts(stored.items));
    }

    // A plain value may have become a reference, and a string a decimal or a char, which are all stored alike.
    private boolean acceptsTarget(String stored) {
        boolean isText = stored.startsWith(TEXT + " ");
        if (isText || target.equals(TEXT)) {
            return isText && target.equals(TEXT);
        }
        boolean isReference = !stored.isEmpty() && !stored.startsWith("$");
        return target.isEmpty() || target.equals(stored) || target.equals(CHAR) && isReference;
    }

    @Override
    public String toString() {
        if (keys != null) {
            return "map<" + keys + "," + items + ">";
        }
        if (items != null) {
            return items + (kind == Kind.LIST ? "[]" : "?");
        }
        if (target.startsWith(TEXT)) {
            return "translated string";
        }
        if (target.startsWith("$")) {
            return target.substring(1);
        }
        String plain = name.isEmpty() ? kind.word : name;
        return target.isEmpty() ? plain : plain + " ref<" + target + ">";
    }
}
