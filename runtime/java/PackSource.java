package sheetpack;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** For generated code: the packs of one build. Each is loaded and verified on first use, and kept. */
public final class PackSource {
    private final PackLoader loader; // null for a bundle
    private final Map<String, ByteBuffer> bundled;
    private final PackManifest manifest; // or null
    private final Once.ByKey<String, Pack> packs = new Once.ByKey<>();

    private PackSource(PackLoader loader, Map<String, ByteBuffer> bundled, PackManifest manifest) {
        this.loader = loader;
        this.bundled = bundled;
        this.manifest = manifest;
    }

    public static PackSource withManifest(PackLoader loader) {
        ByteBuffer file = load(loader, PackManifest.NAME, PackManifest.NAME);
        return new PackSource(loader, null, new PackManifest(new Pack(PackManifest.NAME, file)));
    }

    public static PackSource withoutManifest(PackLoader loader) {
        return new PackSource(loader, null, null);
    }

    public static PackSource ofBundle(ByteBuffer bundle) {
        PackManifest manifest = PackManifest.read(bundle);
        Map<String, ByteBuffer> bundled = new HashMap<>();
        int at = Pack.first(PackManifest.NAME, bundle).limit();
        for (PackListing file : manifest.getFiles()) {
            if (file.getSize() < 0 || file.getSize() > bundle.remaining() - at) {
                throw Pack.damaged(file.getName(), "the bundle ends before it does");
            }
            bundled.put(file.getName(), Pack.part(bundle, at, file.getSize()));
            at += file.getSize();
        }
        if (at < bundle.remaining()) {
            throw Pack.damaged(PackManifest.NAME, (bundle.remaining() - at) + " bytes follow the bundle's last table");
        }
        return new PackSource(null, bundled, manifest);
    }

    String dataVersion() {
        return manifest == null ? "" : manifest.getDataVersion();
    }

    Pack pack(String table, String file) {
        Once<Pack> slot = packs.get(table);
        synchronized (slot) {
            Pack pack = slot.value;
            if (pack == null) {
                pack = fetch(table, file);
                slot.value = pack;
            }
            return pack;
        }
    }

    /** Has a pack that proved unfit loaded again on its next use, by when the file may have been replaced. */
    void forget(String table) {
        packs.get(table).value = null;
    }

    private Pack fetch(String table, String file) {
        PackListing listing = manifest == null ? null : manifest.listingOf(table);
        if (manifest != null && listing == null) {
            throw new PackException(table, PackException.Reason.MISSING, "the manifest does not list it");
        }
        Pack pack = new Pack(table, loader == null ? bundled.get(listing.getName()) : load(loader, table, file));
        if (listing != null && !listing.lists(pack)) {
            throw new PackException(table, PackException.Reason.OTHER_BUILD, "the manifest lists other contents");
        }
        if (!pack.name.equals(table)) {
            throw holdsAnother(table, pack);
        }
        return pack;
    }

    static PackException holdsAnother(String table, Pack pack) {
        return new PackException(table, PackException.Reason.INCOMPATIBLE, "it holds the table \"" + pack.name + "\"");
    }

    private static ByteBuffer load(PackLoader loader, String table, String file) {
        ByteBuffer data;
        try {
            data = loader.load(file);
        } catch (IOException cause) {
            PackException failure = new PackException(table, PackException.Reason.UNREADABLE, cause.toString());
            failure.initCause(cause);
            throw failure;
        }
        if (data == null) {
            throw new PackException(table, PackException.Reason.MISSING, "the loader has no file " + file);
        }
        return data;
    }
}
