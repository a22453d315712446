package sheetpack;

/** Says which table could not be read, and why. */
public final class PackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong. */
    public enum Reason {
        /** The file is cut short, altered or not a pack. */
        DAMAGED("the pack is damaged"),
        /** Something that the code knows is gone, or has another type. */
        INCOMPATIBLE("the pack does not fit this reader"),
        /** The pack and the manifest, or a table and its text, come from different builds. */
        OTHER_BUILD("the pack is from another build"),
        /** The manifest does not list the table, or the loader returned null. */
        MISSING("the table is missing"),
        /** The loader threw an IOException, which is the cause. */
        UNREADABLE("the file could not be loaded"),
        /** A reference's key is not in its table. */
        NO_ROW("no row has the key");

        private final String wording;

        Reason(String wording) {
            this.wording = wording;
        }
    }

    private final String table;
    private final Reason reason;

    PackException(String table, Reason reason, String detail) {
        super("table \"" + table + "\": " + reason.wording + ": " + detail);
        this.table = table;
        this.reason = reason;
    }

    /** Returns the table's name in the sheet. */
    public String getTable() {
        return table;
    }

    /** Returns what went wrong. */
    public Reason getReason() {
        return reason;
    }
}
