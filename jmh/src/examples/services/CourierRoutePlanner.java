import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Puts the stops of a courier's round into a short order and returns the length of the round in metres.
 *
 * <p>The task only computes, so the processor limits it: once every core has a thread, more threads just take turns.
 * Rounds differ in size, and a large one costs many times as much as a small one.
 */
public class CourierRoutePlanner implements Callable<Double> {
    private static final int CITY_WIDTH_METRES = 20_000;
    private static final int ADDRESS_COUNT = 2_000;
    private static final int MIN_STOPS = 90;
    private static final int MAX_STOPS = 360;
    private static final int IMPROVEMENT_PASSES = 6;
    private static final long MAP_SEED = 17;

    private record Point(double x, double y) {
        double distanceTo(Point other) {
            double dx = x - other.x;
            double dy = y - other.y;
            return Math.sqrt(dx * dx + dy * dy);
        }
    }

    // Never changed after construction, so all threads can read it without a lock.
    private final Point[] addresses = new Point[ADDRESS_COUNT];

    public CourierRoutePlanner() {
        Random random = new Random(MAP_SEED);
        for (int i = 0; i < addresses.length; i++) {
            addresses[i] = new Point(random.nextInt(CITY_WIDTH_METRES), random.nextInt(CITY_WIDTH_METRES));
        }
    }

    @Override
    public Double call() {
        Point[] stops = pickStops();
        // A fixed number of passes gives a good round at a predictable cost; the best one would take far too long.
        for (int pass = 0; pass < IMPROVEMENT_PASSES; pass++) {
            removeDetours(stops);
        }
        return lengthOf(stops);
    }

    private Point[] pickStops() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        Point[] stops = new Point[random.nextInt(MIN_STOPS, MAX_STOPS + 1)];
        for (int i = 0; i < stops.length; i++) {
            stops[i] = addresses[random.nextInt(ADDRESS_COUNT)];
        }
        return stops;
    }

    /** One pass of the 2-opt method: drive a stretch backwards whenever that shortens the round. */
    private static void removeDetours(Point[] stops) {
        for (int first = 1; first < stops.length - 1; first++) {
            for (int last = first + 1; last < stops.length; last++) {
                // The stretch is equally long both ways, so only the legs into and out of it need comparing.
                Point before = stops[first - 1];
                Point after = stops[(last + 1) % stops.length];
                double forwards = before.distanceTo(stops[first]) + stops[last].distanceTo(after);
                double backwards = before.distanceTo(stops[last]) + stops[first].distanceTo(after);
                if (backwards < forwards) {
                    reverse(stops, first, last);
                }
            }
        }
    }

    private static void reverse(Point[] stops, int first, int last) {
        for (int left = first, right = last; left < right; left++, right--) {
            Point moved = stops[left];
            stops[left] = stops[right];
            stops[right] = moved;
        }
    }

    private static double lengthOf(Point[] stops) {
        double metres = 0;
        for (int i = 0; i < stops.length; i++) {
            metres += stops[i].distanceTo(stops[(i + 1) % stops.length]);
        }
        return metres;
    }
}
