import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;

/** Crops a greyscale photo held in memory and shrinks it with gamma correction. Only the cores limit it. */
public class ThumbnailRenderer implements Callable<Integer> {
    private static final int PHOTO_SIDE = 768;
    private static final int THUMBNAIL_SIDE = 96;
    private static final int SCALE = 4;
    private static final int CROP_SIDE = THUMBNAIL_SIDE * SCALE;
    private static final double GAMMA = 2.2;
    private static final double WHITE = 255.0;
    private static final long PHOTO_SEED = 11;

    private final byte[] photo = new byte[PHOTO_SIDE * PHOTO_SIDE];

    public ThumbnailRenderer() {
        new Random(PHOTO_SEED).nextBytes(photo);
    }

    @Override
    public Integer call() {
        int left = ThreadLocalRandom.current().nextInt(PHOTO_SIDE - CROP_SIDE);
        int top = ThreadLocalRandom.current().nextInt(PHOTO_SIDE - CROP_SIDE);
        byte[] thumbnail = new byte[THUMBNAIL_SIDE * THUMBNAIL_SIDE];
        for (int y = 0; y < THUMBNAIL_SIDE; y++) {
            for (int x = 0; x < THUMBNAIL_SIDE; x++) {
                thumbnail[y * THUMBNAIL_SIDE + x] = averageBlock(left + x * SCALE, top + y * SCALE);
            }
        }
        return Arrays.hashCode(thumbnail);
    }

    private byte averageBlock(int left, int top) {
        // Averaging the stored values instead of linear light would darken fine detail.
        double light = 0;
        for (int y = top; y < top + SCALE; y++) {
            for (int x = left; x < left + SCALE; x++) {
                light += Math.pow(Byte.toUnsignedInt(photo[y * PHOTO_SIDE + x]) / WHITE, GAMMA);
            }
        }
        return (byte) Math.round(WHITE * Math.pow(light / (SCALE * SCALE), 1 / GAMMA));
    }
}
