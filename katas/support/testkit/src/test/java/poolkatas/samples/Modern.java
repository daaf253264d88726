package poolkatas.samples;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicReference;

/** Code in the style of recent Java, for the explorer to judge. */
public final class Modern {

    private int result;

    /** The ways to get a running thread from a builder. */
    public enum Launch {
        START,
        UNSTARTED,
        FACTORY,
        METHOD_REFERENCE
    }

    /** Sets a field before it calls its superclass. */
    public static final class Early extends Thread {
        private int steps;

        public Early(int first) {
            StringBuilder name = new StringBuilder("early-");
            steps = first;
            super(name.append(first).toString());
        }

        @Override
        public void run() {
            steps++;
        }

        public int steps() {
            return steps;
        }
    }

    public int computeInThread(Launch launch, Duration patience) throws InterruptedException {
        launch(launch, () -> result++).join(patience);
        return ++result;
    }

    private static Thread launch(Launch launch, Runnable task) {
        Thread.Builder builder = Thread.ofPlatform();
        return switch (launch) {
            case START -> Thread.ofPlatform().daemon().start(task);
            case UNSTARTED -> started(builder.unstarted(task));
            case FACTORY -> started(builder.factory().newThread(task));
            case METHOD_REFERENCE -> {
                ThreadFactory factory = Thread.ofPlatform()::unstarted;
                yield started(factory.newThread(task));
            }
        };
    }

    private static Thread started(Thread thread) {
        thread.start();
        return thread;
    }

    public static String nameSeenByHandler() throws InterruptedException {
        AtomicReference<String> seen = new AtomicReference<>();
        Thread.ofPlatform()
                .name("clerk-", 7)
                .uncaughtExceptionHandler((thread, _) -> seen.set(thread.getName()))
                .start(() -> {
                    throw new IllegalStateException();
                })
                .join();
        return seen.get();
    }

    public static Duration timeSlept(Duration time) throws InterruptedException {
        long start = System.nanoTime();
        Thread.sleep(time);
        return Duration.ofNanos(System.nanoTime() - start);
    }

    public static void runOnVirtualThread() {
        Executors.newVirtualThreadPerTaskExecutor().execute(() -> {});
    }
}
