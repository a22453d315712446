import gamedata.Tables;
import gamedata.sheetpack.Envelope;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Base64;

/** Reads a row from the target, and then opens each of the cases. */
final class Driver {
    public static void main(String[] args) throws IOException {
        Envelope envelope = new Envelope(new String(read("game.key"), StandardCharsets.UTF_8));
        String folder = "generated/java/data/";
        Tables tables = Tables.open(name -> ByteBuffer.wrap(envelope.open(read(folder + name + ".bin"))));
        System.out.println(tables.getItems().at(0).getName());

        for (String line : Files.readAllLines(Paths.get("..", "cases.txt"))) {
            String[] words = line.split(" ", 2);
            byte[] file = Base64.getDecoder().decode(words[1]);
            try {
                byte[] content = words[0].equals("gzip") ? Envelope.gunzip(file) : new Envelope(words[0]).open(file);
                System.out.println(Base64.getEncoder().encodeToString(content));
            } catch (IOException | IllegalArgumentException refusal) {
                System.out.println("error: " + refusal.getMessage());
            }
        }
    }

    private static byte[] read(String path) throws IOException {
        return Files.readAllBytes(Paths.get("..", path));
    }
}
