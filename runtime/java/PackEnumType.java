package sheetpack;

import java.util.LinkedHashMap;
import java.util.Map;

/** For generated code: what it knows of an enum. */
public abstract class PackEnumType {
    final String name;
    private final Map<Integer, String> names = new LinkedHashMap<>();

    /** Each line of the members is "number=name". */
    protected PackEnumType(String name, String... members) {
        this.name = name;
        for (Listing member : Listing.parse(members)) {
            Integer number = Integer.valueOf(member.detail);
            if (!names.containsKey(number)) {
                names.put(number, member.name);
            }
        }
    }

    protected abstract Object create(int number);

    /** Returns a member's name in the sheet, or else the number. */
    public final String spell(int number) {
        String known = names.get(number);
        return known != null ? known : Integer.toString(number);
    }

    /** Joins the names of the flags in a value. Bits that have no name come last, as a number. */
    public final String spellFlags(int number) {
        if (number == 0 || names.containsKey(number)) {
            return spell(number);
        }
        StringBuilder text = new StringBuilder();
        int rest = number;
        for (Map.Entry<Integer, String> flag : names.entrySet()) {
            int bits = flag.getKey();
            if (bits != 0 && (rest & bits) == bits) {
                text.append('|').append(flag.getValue());
                rest &= ~bits;
            }
        }
        if (rest != 0) {
            text.append('|').append(rest);
        }
        return text.substring(1);
    }
}
