package sheetpack;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** For generated code: matches a pack with what that code knows of its table. */
public final class PackBinding {
    final int size;
    final PackField[] fields;
    final Index[] lookups; // in the generated code's order

    private final PackTables tables;
    private final PackTableType<?> table;
    private final Pack pack;
    private final Map<StoredSet, Family> families = new HashMap<>();

    PackBinding(PackTables tables, PackTableType<?> table, Pack pack) {
        this.tables = tables;
        this.table = table;
        this.pack = pack;
        size = pack.rows.length;
        if (table.single && size != 1) {
            throw misfit("it has " + size + " rows, not a single record");
        }
        fields = bindFields(pack.rows, table.rows, new PackField[0]);
        lookups = new Index[table.lookups.length];
        for (int i = 0; i < lookups.length; i++) {
            lookups[i] = bindLookup(table.lookups[i].split(" "));
        }
    }

    private Index bindLookup(String[] words) {
        Column[] columns = new Column[words.length - 1];
        String[] names = new String[columns.length];
        for (int i = 0; i < columns.length; i++) {
            PackField field = fields[Integer.parseInt(words[i + 1])];
            columns[i] = field.column;
            names[i] = field.name;
        }
        for (Index index : pack.indexes) {
            if (Arrays.equals(index.columns, columns)) {
                if (words[0].equals("unique") && !index.unique) {
                    throw misfit("its lookup by " + Arrays.toString(names) + " is not unique");
                }
                return index;
            }
        }
        throw misfit("it has no lookup by " + Arrays.toString(names));
    }

    private PackField[] bindFields(StoredSet set, PackRecordType type, PackField[] inherited) {
        PackField[] bound = Arrays.copyOf(inherited, inherited.length + type.fields.size());
        Object[] used = type.uses();
        int next = inherited.length;
        for (Listing field : type.fields) {
            Column column = set.column(field.name);
            if (column == null) {
                throw misfit("it has no " + describe(set, field));
            }
            ColumnType expected = PackRecordType.typeOf(field, used);
            if (!expected.accepts(column.type)) {
                throw misfit("the " + describe(set, field) + " is " + column.type + ", not " + expected);
            }
            bound[next++] = new PackField(field.name, set, column, bindColumn(column, expected));
        }
        return bound;
    }

    private String describe(StoredSet set, Listing field) {
        return set == pack.rows ? "column \"" + field.name + "\"" : "field \"" + field.name + "\" of " + set.name;
    }

    private Values bindColumn(Column column, ColumnType type) {
        if (type.struct != null) {
            return bindFamily(pack.sets.get(column.setNumber), type.struct.root()).valuesOf(column);
        }
        if (type.items != null) {
            Values keys = type.keys == null ? null : new Scalars(column.keys, type.keys);
            Values references = keys == null || type.keys.table == null ? null : bindColumn(column.keys, type.keys);
            return new Containers(column, keys, references, bindColumn(column.items, type.items));
        }
        if (type.target.equals(ColumnType.TEXT)) {
            return tables.translations(table, column);
        }
        Values plain = new Scalars(column, type);
        return type.table == null ? plain : new References(column, plain, type.table, tables);
    }

    private Family bindFamily(StoredSet root, PackRecordType type) {
        if (!root.name.equals(type.name) || root.parent != null) {
            throw misfit("the root type of " + type.name + " has become " + root.name);
        }
        Family family = families.get(root);
        if (family == null) {
            family = new Family(root);
            families.put(root, family); // first, since a struct may contain itself
            bindMember(family, root, type, new PackField[0]);
        }
        return family;
    }

    private void bindMember(Family family, StoredSet set, PackRecordType type, PackField[] inherited) {
        if (type.id != 0 && set.id != 0 && set.id != type.id) {
            throw misfit("the id of " + type.name + " is " + set.id + ", not " + type.id);
        }
        PackField[] bound = bindFields(set, type, inherited);
        family.add(set, new Family.Member(type, bound));
        for (PackRecordType subtype : type.subtypes()) {
            bindMember(family, findSubtype(set, subtype.name), subtype, bound);
        }
    }

    private StoredSet findSubtype(StoredSet parent, String name) {
        for (StoredSet subtype : parent.subtypes) {
            if (subtype.name.equals(name)) {
                return subtype;
            }
        }
        throw misfit(parent.name + " has no subtype " + name);
    }

    private PackException misfit(String detail) {
        return new PackException(table.name, PackException.Reason.INCOMPATIBLE, detail);
    }
}
