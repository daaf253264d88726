package poolkatas.samples;

import java.util.HashSet;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;

/** Code that starts threads of its own, for the explorer to judge. */
public final class Helpers {

    private static final ThreadLocal<Boolean> USED = ThreadLocal.withInitial(() -> false);

    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private boolean plainStop;
    private volatile boolean stop;
    private int result;

    /** A parcel with a plain field, which is safe only if it is published safely. */
    public static final class Parcel {
        private int contents;

        public Parcel fill() {
            contents = 42;
            return this;
        }

        public int contents() {
            return contents;
        }
    }

    /** Starts its thread before it is fully built. */
    public static final class Hasty {
        private final String name;

        public Hasty() {
            new Thread(this::greet).start();
            name = "hasty";
        }

        private void greet() {
            Objects.requireNonNull(name, "no name yet");
        }
    }

    public void submit(Runnable task) {
        tasks.add(task);
    }

    public void stop() {
        stop = true;
    }

    public void stopWithPlainFlag() {
        plainStop = true;
    }

    /** Starts a worker that never blocks for long: it sleeps between looks, or with 0 it spins. */
    public void startPolling(long millis) {
        new Thread("poller") {
            @Override
            public void run() {
                while (!stop && !plainStop) {
                    try {
                        Runnable task = tasks.poll();
                        if (task != null) {
                            task.run();
                        }
                        TimeUnit.MILLISECONDS.sleep(millis);
                    } catch (Throwable swallowed) {
                        swallowed.printStackTrace();
                    }
                }
            }
        }.start();
    }

    public int computeInThread(boolean join) throws InterruptedException {
        result = 1;
        Thread thread = new Thread(() -> result *= 2);
        thread.start();
        if (join) {
            thread.join();
        }
        return result;
    }

    public static int sumAtLength(int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum++;
        }
        return sum;
    }

    public static boolean threadLocalWasUsed() {
        boolean used = USED.get();
        USED.set(true);
        return used;
    }

    /** Which of eight objects a hash set gives first. */
    public static int firstOfHashSet() {
        Set<Parcel> parcels = new HashSet<>();
        for (int i = 0; i < 8; i++) {
            Parcel parcel = new Parcel();
            parcel.contents = i;
            parcels.add(parcel);
        }
        return parcels.iterator().next().contents;
    }

    public static void startWithoutEnd() {
        new Thread(Helpers::startWithoutEnd).start();
    }

    public static void bounce(BlockingQueue<String> from, BlockingQueue<String> to) throws InterruptedException {
        while (true) {
            to.put(from.take());
        }
    }

    public static void unwritten() {
        throw new UnsupportedOperationException("TODO: write Helpers.unwritten");
    }
}
