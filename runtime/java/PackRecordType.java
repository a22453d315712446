package sheetpack;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** For generated code: what it knows of a struct, or of a table's rows. A pack may have more. */
public abstract class PackRecordType {
    final String name;
    final int id; // 0 unless it has a parent or subtypes
    final List<Listing> fields; // its own

    /**
     * Each line of the fields is "type=name". A type's words come outermost first, as in "map string list int32".
     * After "enum", "struct" and "ref" stands a position in {@link #uses}, and after that of "ref" the key's type.
     */
    protected PackRecordType(String name, int id, String... fields) {
        this.name = name;
        this.id = id;
        this.fields = Listing.parse(fields);
    }

    protected abstract PackView create(PackField[] fields, int row);

    // These three are methods since types may refer to each other in circles.

    /** Returns the enums, structs and tables that the fields mention. */
    protected Object[] uses() {
        return new Object[0];
    }

    protected PackRecordType parent() {
        return null;
    }

    protected PackRecordType[] subtypes() {
        return new PackRecordType[0];
    }

    final PackRecordType root() {
        return parent() == null ? this : parent().root();
    }

    static ColumnType typeOf(Listing field, Object[] used) {
        return parseType(Arrays.asList(field.detail.split(" ")).iterator(), used);
    }

    private static ColumnType parseType(Iterator<String> words, Object[] used) {
        String word = words.next();
        if (word.equals("ref")) {
            PackTableType<?> table = (PackTableType<?>) used[Integer.parseInt(words.next())];
            ColumnType key = parseType(words, used);
            key.table = table;
            key.target = table.name;
            return key;
        }
        ColumnType type = new ColumnType();
        if (word.startsWith("$")) {
            type.kind = word.equals(ColumnType.TEXT) ? Kind.UINT32 : Kind.STRING;
            type.target = word;
            type.isChar = word.equals(ColumnType.CHAR);
            return type;
        }
        type.kind = Kind.named(word);
        if (type.kind == Kind.ENUM) {
            type.enumType = (PackEnumType) used[Integer.parseInt(words.next())];
            type.name = type.enumType.name;
        } else if (type.kind == Kind.STRUCT) {
            type.struct = (PackRecordType) used[Integer.parseInt(words.next())];
            type.name = type.struct.name;
        } else if (!type.kind.isScalar()) {
            type.keys = type.kind == Kind.MAP ? parseType(words, used) : null;
            type.items = parseType(words, used);
        }
        return type;
    }
}
