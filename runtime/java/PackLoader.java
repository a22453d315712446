package sheetpack;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Fetches data files. Threads that open different tables may call it at the same time. */
@FunctionalInterface
public interface PackLoader {
    /**
     * Returns a file, given its name without the extension. The bytes from the buffer's position to its limit are
     * read in place, and must not change afterwards.
     */
    ByteBuffer load(String name) throws IOException;
}
