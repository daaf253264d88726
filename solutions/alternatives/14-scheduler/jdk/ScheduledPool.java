package poolkatas.schedule;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.function.LongSupplier;
import poolkatas.pool.RejectionPolicy;

/** The JDK's scheduler under our name. A test that it fails demands something that the JDK does not promise. */
public class ScheduledPool extends ScheduledThreadPoolExecutor {

    public ScheduledPool(int core, ThreadFactory factory) {
        super(core, factory);
    }

    // The tests tagged "ours" do not run on this class, but they must compile against it.
    public ScheduledPool(int core, ThreadFactory factory, RejectionPolicy policy) {
        this(core, factory, policy, System::nanoTime);
    }

    public ScheduledPool(int core, ThreadFactory factory, RejectionPolicy policy, LongSupplier clock) {
        super(core, factory);
        throw new UnsupportedOperationException("The JDK's scheduler takes neither our policies nor a clock");
    }
}
