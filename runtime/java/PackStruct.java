package sheetpack;

import java.util.Arrays;

/** A struct. Two are equal if they are of the same class and their fields are equal. */
public abstract class PackStruct extends PackView {
    protected PackStruct(PackField[] fields, int row) {
        super(fields, row);
    }

    // Enums count by their numbers, since all that the code does not know read as one constant.
    private Object[] contents() {
        Object[] contents = new Object[packFields.length];
        for (int i = 0; i < contents.length; i++) {
            contents[i] = numbersAt(i);
        }
        return contents;
    }

    @Override
    public final boolean equals(Object other) {
        return other != null && other.getClass() == getClass()
            && Arrays.equals(contents(), ((PackStruct) other).contents());
    }

    @Override
    public final int hashCode() {
        return Arrays.hashCode(contents());
    }
}
