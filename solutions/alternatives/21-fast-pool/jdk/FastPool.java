package poolkatas.fast;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The JDK's pool under our name. */
public final class FastPool extends ThreadPoolExecutor {

    public FastPool(int threads, int capacity, ThreadFactory factory) {
        super(threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(capacity), factory);
    }
}
