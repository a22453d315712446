package sheetpack;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Takes data files out of their envelope. It is safe for concurrent use. */
public final class Envelope {
    private static final byte[] MAGIC = {'S', 'P', 'K', 'E'};
    private static final byte[] START = {'S', 'P', 'K', 'E', 1, 0, 0, 0};
    private static final int IV_SIZE = 16;
    private static final int HEADER_SIZE = 24;
    private static final int TAG_SIZE = 32;
    private static final int SIZE_LIMIT = 1 << 30;
    private static final int BEST_RATIO = 1032;
    private static final String REFUSED = "the key is wrong, or the file has been changed or cut short";
    private static final String BAD_GZIP = "the file is not gzip, is damaged, or holds more than 1 GiB";

    private final byte[] cipherKey;
    private final byte[] tagKey;

    /**
     * Opens the files that were encrypted with a key, and no others.
     *
     * @throws IllegalArgumentException unless the key is 64 hexadecimal digits
     */
    public Envelope(String key) {
        String digits = (key.startsWith("\uFEFF") ? key.substring(1) : key).trim();
        if (!digits.matches("[0-9a-fA-F]{64}")) {
            throw new IllegalArgumentException("a key is 64 hexadecimal digits");
        }
        byte[] bytes = new byte[digits.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(digits.substring(2 * i, 2 * i + 2), 16);
        }
        cipherKey = derive(bytes, "cipher");
        tagKey = derive(bytes, "tag");
    }

    /** Returns the content of an encrypted file. Nothing is decrypted before the file has proved authentic. */
    public byte[] open(byte[] file) throws IOException {
        int end = file.length - TAG_SIZE;
        if (!startsWith(file, MAGIC)) {
            throw new IOException("the file does not begin with an envelope's header");
        }
        if (end < HEADER_SIZE) {
            throw new IOException(REFUSED);
        }
        if (!startsWith(file, START)) {
            throw new IOException("the envelope is damaged, or of a version that this code cannot open");
        }
        if (!MessageDigest.isEqual(hmac(tagKey, file, end), Arrays.copyOfRange(file, end, file.length))) {
            throw new IOException(REFUSED);
        }
        try {
            Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
            IvParameterSpec iv = new IvParameterSpec(file, START.length, IV_SIZE);
            cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(cipherKey, "AES"), iv);
            return gunzip(cipher.doFinal(file, HEADER_SIZE, end - HEADER_SIZE));
        } catch (GeneralSecurityException cause) {
            throw new IllegalStateException("this platform lacks AES-256 in counter mode", cause);
        }
    }

    /** Returns the content of a file that is compressed but not encrypted. */
    public static byte[] gunzip(byte[] file) throws IOException {
        if (startsWith(file, MAGIC)) {
            throw new IOException("the file is encrypted, so a key is needed");
        }
        // No more is inflated than the size that ends the file, and only if deflate could reach that size.
        int size = file.length < 4 ? -1 : ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(file.length - 4);
        if (size < 0 || size > SIZE_LIMIT || size / BEST_RATIO > file.length) {
            throw new IOException(BAD_GZIP);
        }
        try (GZIPInputStream inflater = new GZIPInputStream(new ByteArrayInputStream(file), 1 << 16)) {
            byte[] content = new byte[size];
            new DataInputStream(inflater).readFully(content);
            if (inflater.read() < 0) { // the end, with the right checksum
                return content;
            }
        } catch (IOException cause) {
            throw new IOException(BAD_GZIP, cause);
        }
        throw new IOException(BAD_GZIP);
    }

    private static boolean startsWith(byte[] file, byte[] start) {
        return file.length >= start.length && Arrays.equals(Arrays.copyOf(file, start.length), start);
    }

    private static byte[] derive(byte[] key, String purpose) {
        byte[] label = ("sheetpack envelope 1 " + purpose).getBytes(StandardCharsets.US_ASCII);
        return hmac(key, label, label.length);
    }

    private static byte[] hmac(byte[] key, byte[] message, int length) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, "HmacSHA256"));
            mac.update(message, 0, length);
            return mac.doFinal();
        } catch (GeneralSecurityException cause) {
            throw new IllegalStateException("this platform lacks HMAC-SHA256", cause);
        }
    }
}
