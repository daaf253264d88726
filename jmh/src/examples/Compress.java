import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.zip.Deflater;

/** Only computes: compresses 20 kB of text. */
public class Compress implements Callable<Integer> {

    private final byte[] text = new Random(1)
            .ints(4000, 0, 10_000)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(" "))
            .getBytes(StandardCharsets.US_ASCII);

    @Override
    public Integer call() {
        Deflater deflater = new Deflater();
        try {
            deflater.setInput(text);
            deflater.finish();
            return deflater.deflate(new byte[text.length]);
        } finally {
            deflater.end();
        }
    }
}
