import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Objects;
import sheetpack.PackException;
import sheetpack.PackLoader;

final class Check {
    static void equal(Object got, Object want) {
        if (!Objects.equals(got, want)) {
            throw new AssertionError("got " + got + ", want " + want);
        }
    }

    static <T extends Throwable> T thrown(Class<T> type, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException failure) {
            if (type.isInstance(failure)) {
                return type.cast(failure);
            }
            throw failure;
        }
        throw new AssertionError("no " + type + " was thrown");
    }

    static PackException refused(PackException.Reason reason, String words, Runnable action) {
        PackException failure = thrown(PackException.class, action);
        if (failure.getReason() != reason || !failure.getMessage().contains(words)) {
            throw new AssertionError("want " + reason + ": " + words, failure);
        }
        return failure;
    }

    static ByteBuffer file(String first, String... more) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(Paths.get(first, more)));
    }

    static PackLoader folder(String path) {
        return name -> file(path, name + ".bin");
    }
}
