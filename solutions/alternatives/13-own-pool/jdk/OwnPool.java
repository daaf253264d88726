package poolkatas.capstone;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The JDK's pool under our name. */
public class OwnPool extends ThreadPoolExecutor {

    public OwnPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        super(core, max, keepAlive, unit, queue, factory);
    }
}
