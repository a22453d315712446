package sheetpack;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** Tables of class T, with their text in one locale. */
public abstract class PackLocalisedTables<T> extends PackTables {
    private final List<String> locales;
    private final int locale;
    private final AtomicReferenceArray<PackLocalisedTables<T>> siblings; // by locale; they all share it

    /** Makes the tables of the first locale. */
    protected PackLocalisedTables(PackSource source, int tableCount, List<String> locales) {
        super(source, tableCount);
        this.locales = locales;
        locale = 0;
        siblings = new AtomicReferenceArray<>(locales.size());
    }

    /** Makes the same tables in another locale. */
    protected PackLocalisedTables(PackLocalisedTables<T> sibling, int tableCount, int locale) {
        super(sibling.source, tableCount);
        this.locale = locale;
        locales = sibling.locales;
        siblings = sibling.siblings;
    }

    protected abstract PackLocalisedTables<T> createSibling(int locale);

    /** Returns the locale of these tables' text. */
    public final String getLocale() {
        return locales.get(locale);
    }

    /**
     * Returns the same tables with their text in another locale, which is loaded as each is first used.
     *
     * @throws IllegalArgumentException if the data does not have that locale
     */
    public final T withLocale(String name) {
        siblings.compareAndSet(locale, null, this);
        for (int i = 0; i < locales.size(); i++) {
            if (locales.get(i).replace('_', '-').equalsIgnoreCase(name.replace('_', '-'))) {
                if (siblings.get(i) == null) {
                    siblings.compareAndSet(i, null, createSibling(i));
                }
                return Values.cast(siblings.get(i));
            }
        }
        throw new IllegalArgumentException("the locale \"" + name + "\" is not one of " + locales);
    }

    @Override
    final Values translations(PackTableType<?> table, Column positions) {
        String name = table.name + "." + getLocale();
        String[] mark = positions.type.target.split(" ");
        Pack pack = source.pack(name, table.file + "." + getLocale());
        Column texts = mark.length < 2 ? null : pack.rows.column(mark[1]); // which the stamp names
        if (texts == null || texts.kind != Kind.STRING) {
            source.forget(name);
            String detail = "its text in " + getLocale() + " has another stamp";
            throw new PackException(table.name, PackException.Reason.OTHER_BUILD, detail);
        }
        return new Values() {
            @Override
            Object at(int position) {
                return texts.textAt(positions.array.at(position));
            }
        };
    }
}
