package sheetpack;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists the files of one build, for a program that downloads new data. */
public final class PackManifest {
    /** The manifest's own file, without the extension. */
    public static final String NAME = "sheetpack-manifest";

    private final Map<String, PackListing> filesByTable = new LinkedHashMap<>();
    private final String dataVersion;

    /**
     * Reads a manifest's file, or the one at the start of a bundle.
     *
     * @throws PackException if it is damaged, or is no manifest
     */
    public static PackManifest read(ByteBuffer file) {
        PackManifest manifest = new PackManifest(new Pack(NAME, Pack.first(NAME, file)));
        for (PackListing listed : manifest.filesByTable.values()) {
            String name = listed.getName();
            if (name.contains("/") || name.contains("\\") || name.contains(":")) { // a program will make a path of it
                throw Pack.damaged(NAME, name + " is not a file's name");
            }
        }
        return manifest;
    }

    PackManifest(Pack pack) {
        if (!pack.name.equals(NAME)) {
            throw PackSource.holdsAnother(NAME, pack);
        }
        Column tables = column(pack, "Table", Kind.STRING);
        Column files = column(pack, "File", Kind.STRING);
        Column sizes = column(pack, "Size", Kind.UINT32);
        Column checksums = column(pack, "Checksum", Kind.UINT32);
        Column versions = column(pack, "Version", Kind.STRING);
        try {
            for (int row = 0; row < pack.rows.length; row++) {
                PackListing listing = new PackListing(files.textAt(row), sizes.array.at(row), checksums.array.at(row));
                if (filesByTable.put(tables.textAt(row), listing) != null) {
                    throw Pack.damaged(NAME, "it lists a table twice");
                }
            }
            dataVersion = pack.rows.length == 0 ? "" : versions.textAt(0);
        } catch (IndexOutOfBoundsException outside) {
            throw Pack.damaged(NAME, "a value lies outside its column");
        }
    }

    private static Column column(Pack pack, String name, Kind kind) {
        Column column = pack.rows.column(name);
        if (column == null || column.kind != kind) {
            throw new PackException(NAME, PackException.Reason.INCOMPATIBLE, "it has no column \"" + name + "\"");
        }
        return column;
    }

    /** Returns the fingerprint of the data that clients get. */
    public String getDataVersion() {
        return dataVersion;
    }

    /** Returns every file but the manifest itself. */
    public List<PackListing> getFiles() {
        return Collections.unmodifiableList(new ArrayList<>(filesByTable.values()));
    }

    /** Returns the files to fetch: those that an older manifest lacks, or lists with other contents. For null, all. */
    public List<PackListing> changedSince(PackManifest older) {
        List<PackListing> changed = new ArrayList<>(filesByTable.values());
        changed.removeAll(new HashSet<>(filesOf(older)));
        return changed;
    }

    /** Returns the files of an older manifest that this one does not list. */
    public List<PackListing> removedSince(PackManifest older) {
        Set<String> kept = new HashSet<>();
        for (PackListing file : filesByTable.values()) {
            kept.add(file.getName());
        }
        List<PackListing> removed = new ArrayList<>();
        for (PackListing file : filesOf(older)) {
            if (!kept.contains(file.getName())) {
                removed.add(file);
            }
        }
        return removed;
    }

    private static List<PackListing> filesOf(PackManifest manifest) {
        return manifest == null ? Collections.emptyList() : manifest.getFiles();
    }

    /** Returns null if the table is not listed. */
    PackListing listingOf(String table) {
        return filesByTable.get(table);
    }
}
