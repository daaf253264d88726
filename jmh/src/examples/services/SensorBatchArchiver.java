import java.nio.ByteBuffer;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.zip.Deflater;

/**
 * Fetches a batch of sensor readings from a message broker, compresses it and writes it to long-term storage.
 *
 * <p>Most of a call is waiting, and neither remote service limits its callers. Extra threads therefore help until their
 * compression work fills the processor, at about cores * (1 + waiting time / computing time) threads.
 */
public class SensorBatchArchiver implements Runnable {
    private static final long FETCH_MILLIS = 5;
    private static final long STORE_MILLIS = 9;
    private static final int READINGS_PER_BATCH = 12_000;
    private static final int FIRST_READING = 20_000;
    private static final int MAX_CHANGE_PER_READING = 12;
    private static final int OUTPUT_CHUNK_BYTES = 4_096;
    private static final long READINGS_SEED = 29;

    // Only ever read, so the threads can share it.
    private final byte[] batch = sampleBatch();
    // A LongAdder spreads its updates out, so the statistic does not become a bottleneck of its own.
    private final LongAdder storedBytes = new LongAdder();

    @Override
    public void run() {
        try {
            Thread.sleep(FETCH_MILLIS); // Stands for the call to the broker.
            int size = compressedSize(batch);
            Thread.sleep(STORE_MILLIS); // Stands for the call to the storage service.
            storedBytes.add(size);
        } catch (InterruptedException e) {
            // Restore the flag so that the thread's owner still sees the request to stop.
            Thread.currentThread().interrupt();
        }
    }

    /** Returns how many compressed bytes have been stored so far. */
    public long storedBytes() {
        return storedBytes.sum();
    }

    private static int compressedSize(byte[] input) {
        // A Deflater keeps the state of one stream, so each call needs its own.
        Deflater deflater = new Deflater();
        try {
            deflater.setInput(input);
            deflater.finish();
            byte[] chunk = new byte[OUTPUT_CHUNK_BYTES];
            int size = 0;
            while (!deflater.finished()) {
                size += deflater.deflate(chunk);
            }
            return size;
        } finally {
            // Its memory lies outside the Java heap and would pile up if left to the garbage collector.
            deflater.end();
        }
    }

    private static byte[] sampleBatch() {
        Random random = new Random(READINGS_SEED);
        ByteBuffer readings = ByteBuffer.allocate(READINGS_PER_BATCH * Integer.BYTES);
        int reading = FIRST_READING;
        while (readings.hasRemaining()) {
            // Real measurements drift in small steps, which is what makes them worth compressing.
            reading += random.nextInt(-MAX_CHANGE_PER_READING, MAX_CHANGE_PER_READING + 1);
            readings.putInt(reading);
        }
        return readings.array();
    }
}
