import conformance.Tables;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import sheetpack.PackException;
import sheetpack.PackException.Reason;
import sheetpack.PackManifest;
import sheetpack.PackTable;

final class Opening {
    public static void main(String[] args) throws Exception {
        buffers();
        manifests();
        threads();
        damage();
        forgeries();
        pathInManifest();
        System.out.println("passed");
    }

    private static String spell(Tables tables) {
        return "" + tables.getItems().asList() + tables.getEncodings().asList() + tables.getSkills().asList();
    }

    private static void buffers() throws IOException {
        String want = spell(Tables.open(Check.folder("files")));
        try (FileChannel file = FileChannel.open(Paths.get("conformance", "tables.bin"))) {
            Check.equal(spell(Tables.openBundle(file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()))), want);
        }
        ByteBuffer bundle = Check.file("conformance", "tables.bin");
        byte[] larger = new byte[bundle.limit() + 9];
        System.arraycopy(bundle.array(), 0, larger, 3, bundle.limit());
        ByteBuffer middle = ByteBuffer.wrap(larger, 3, bundle.limit());
        Check.equal(spell(Tables.openBundle(middle)), want);
        Check.equal(middle.position() + " " + middle.order(), "3 BIG_ENDIAN");
        ByteBuffer longer = ByteBuffer.wrap(larger, 3, larger.length - 3);
        Check.refused(Reason.DAMAGED, "6 bytes follow", () -> Tables.openBundle(longer));
        Check.refused(Reason.DAMAGED, "ends before", () -> Tables.openBundle(ByteBuffer.wrap(larger, 3, 5000)));
    }

    private static void manifests() throws IOException {
        String[] folder = {"other"};
        Tables mixed = Tables.open(name -> Check.file(name.equals("One") ? folder[0] : "files", name + ".bin"));
        Check.equal(Check.refused(Reason.OTHER_BUILD, "One", mixed::openAll).getTable(), "One");
        folder[0] = "files";
        mixed.openAll();

        Check.refused(Reason.MISSING, "Log", Tables.open(Check.folder("other"))::getLog);
        Tables loose = Tables.openWithoutManifest(Check.folder("other"));
        Throwable cause = Check.refused(Reason.UNREADABLE, "Log", loose::getLog).getCause();
        Check.equal(cause.getClass(), NoSuchFileException.class);
        Check.equal(loose.getDataVersion(), "");
        Tables empty = Tables.openWithoutManifest(name -> null);
        Check.equal(Check.refused(Reason.MISSING, "Empty", empty::openAll).getSuppressed().length, 13);
        Check.refused(Reason.INCOMPATIBLE, "holds the table", over(Check.file("files", "One.bin").array())::getLog);

        PackManifest older = PackManifest.read(Check.file("conformance", "tables.bin"));
        PackManifest newer = PackManifest.read(Check.file("other", PackManifest.NAME + ".bin"));
        Check.equal(older.getDataVersion(), mixed.getDataVersion());
        Check.equal(older.getDataVersion().length(), 16);
        Check.equal(newer.changedSince(older) + " " + newer.removedSince(older), "[One] [Log]");
        Check.equal(newer.changedSince(null), newer.getFiles());
        Check.equal(newer.removedSince(null).size(), 0);
    }

    private static void threads() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(8);
        try {
            String want = spell(Tables.open(Check.folder("files")));
            for (int round = 0; round < 10; round++) {
                List<String> loaded = Collections.synchronizedList(new ArrayList<>());
                Tables tables = Tables.open(name -> {
                    loaded.add(name);
                    return Check.file("files", name + ".bin");
                });
                Callable<String> reader = () -> spell(tables);
                for (Future<String> result : pool.invokeAll(Collections.nCopies(8, reader))) {
                    Check.equal(result.get(), want);
                }
                Check.equal(loaded.size(), new HashSet<>(loaded).size());
            }
        } finally {
            pool.shutdown();
        }
    }

    private static Tables over(byte[] pack) {
        return Tables.openWithoutManifest(name -> ByteBuffer.wrap(pack));
    }

    private static void damage() throws IOException {
        byte[] pack = Check.file("files", "Items.bin").array();
        for (int at = 0; at < pack.length; at++) {
            Check.refused(Reason.DAMAGED, "Items", over(Arrays.copyOf(pack, at))::getItems);
            byte[] changed = pack.clone();
            changed[at] ^= 1 << at % 8;
            Check.refused(at / 4 == 1 ? Reason.INCOMPATIBLE : Reason.DAMAGED, "Items", over(changed)::getItems);
        }
        Check.refused(Reason.DAMAGED, "follow its end", over(Arrays.copyOf(pack, pack.length + 16))::getItems);
    }

    private static void seal(ByteBuffer pack) throws Exception {
        Method checksum = Class.forName("sheetpack.Checksum").getDeclaredMethod("of", ByteBuffer.class, int.class);
        checksum.setAccessible(true);
        pack.order(ByteOrder.LITTLE_ENDIAN).putInt(12, (Integer) checksum.invoke(null, pack, 16));
    }

    private static void pathInManifest() throws Exception {
        ByteBuffer manifest = Check.file("files", PackManifest.NAME + ".bin");
        manifest.put(new String(manifest.array(), "ISO-8859-1").lastIndexOf("Levels"), (byte) '/');
        seal(manifest);
        Check.refused(Reason.DAMAGED, "/evels is not a file's name", () -> PackManifest.read(manifest));
    }

    /** A changed pack with a right checksum opens or is refused, and then no read hangs or exhausts memory. */
    private static void forgeries() throws Exception {
        Random random = new Random(1);
        int opened = 0;
        for (String name : new String[] {"Items", "Nested", "Scalars", "Levels", "Skills"}) {
            byte[] pack = Check.file("files", name + ".bin").array();
            for (int round = 0; round < 600; round++) {
                ByteBuffer forged = ByteBuffer.wrap(pack.clone());
                forged.put(16 + random.nextInt(pack.length - 16), (byte) random.nextInt());
                seal(forged);
                try {
                    readWhatever((PackTable<?>) Tables.class.getMethod("get" + name).invoke(over(forged.array())));
                    opened++;
                } catch (InvocationTargetException refusal) {
                    Check.equal(refusal.getCause().getClass(), PackException.class);
                }
            }
        }
        Check.equal(opened > 500 && opened < 2500, true);
    }

    private static void readWhatever(PackTable<?> table) {
        try {
            table.asList().toString();
        } catch (IndexOutOfBoundsException | NoSuchElementException | StackOverflowError allowed) {
            // A value lies outside its column, or contains itself.
        }
    }
}
