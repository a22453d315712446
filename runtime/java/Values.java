package sheetpack;

/** Gives the values of a column as the objects that the generated code declares. */
abstract class Values {
    abstract Object at(int position);

    /** Returns the same values with the number of each enum in its place, outside structs and references. */
    Values asNumbers() {
        return this;
    }

    // Binding has checked the column against the type that the generated code asks for.
    @SuppressWarnings("unchecked")
    static <T> T cast(Object value) {
        return (T) value;
    }
}
