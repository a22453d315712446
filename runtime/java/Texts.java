package sheetpack;

import java.nio.charset.StandardCharsets;

/** The distinct strings of a column. Each is decoded when it is first read, and kept. */
final class Texts {
    private static final int ESCAPE = 255;
    private static final int LONGEST_SYMBOL = 32;
    // Small pages keep a table of which little is read from paying for a reference to every text.
    private static final int PAGE_BITS = 4;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private final int symbolCount;
    private final Blob storedSymbols;
    private final Blob stored;
    private volatile byte[][] symbols;
    // Threads share these without a lock. Strings are immutable, so at worst one is decoded twice.
    private final String[][] pages;

    Texts(Cursor cursor, int count) {
        symbolCount = cursor.nextByte();
        storedSymbols = symbolCount == 0 ? null : new Blob(cursor, symbolCount);
        stored = new Blob(cursor, count);
        pages = new String[(count + PAGE_MASK) >>> PAGE_BITS][];
    }

    String at(int code) {
        String[] page = pages[code >>> PAGE_BITS];
        if (page == null) {
            page = new String[1 << PAGE_BITS];
            pages[code >>> PAGE_BITS] = page;
        }
        String text = page[code & PAGE_MASK];
        if (text == null) {
            byte[] bytes = stored.at(code);
            text = new String(symbolCount == 0 ? bytes : expand(bytes), StandardCharsets.UTF_8);
            page[code & PAGE_MASK] = text;
        }
        return text;
    }

    private byte[] expand(byte[] codes) {
        byte[][] known = symbols();
        int size = 0;
        for (int i = 0; i < codes.length; i++) {
            int code = codes[i] & 0xFF;
            if (code == ESCAPE) {
                i++;
                size++;
            } else {
                size += known[code].length;
            }
        }
        byte[] text = new byte[size];
        for (int i = 0, at = 0; i < codes.length; i++) {
            int code = codes[i] & 0xFF;
            if (code == ESCAPE) {
                text[at++] = codes[++i];
            } else {
                System.arraycopy(known[code], 0, text, at, known[code].length);
                at += known[code].length;
            }
        }
        return text;
    }

    private byte[][] symbols() {
        byte[][] known = symbols;
        if (known == null) {
            known = new byte[symbolCount][];
            for (int i = 0; i < symbolCount; i++) {
                known[i] = storedSymbols.at(i);
                if (known[i].length > LONGEST_SYMBOL) {
                    throw new IndexOutOfBoundsException("a symbol is too long");
                }
            }
            symbols = known;
        }
        return known;
    }
}
