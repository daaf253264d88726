package poolkatas.pool;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Holds what the parts of one pool share, and passes each part's requests on to the part that answers them. */
final class Wiring implements AdmissionSeam, KeepAliveSeam, LifecycleSeam {

    private final ThreadPool owner;
    private final BlockingQueue<Runnable> queue;
    private final AtomicReference<Limits> limits;
    private final AtomicReference<Status> status = new AtomicReference<>(new Status(RunState.RUNNING, 0));
    private final Roster roster = new Roster();
    private final Admission admission;
    private final KeepAlive keepAlive;
    private final Lifecycle lifecycle;

    Wiring(ThreadPool owner, Limits limits, BlockingQueue<Runnable> queue) {
        this.owner = owner;
        this.limits = new AtomicReference<>(limits);
        this.queue = queue;
        // Last, so that a part's constructor finds the shared state ready.
        admission = new Admission(this);
        keepAlive = new KeepAlive(this);
        lifecycle = new Lifecycle(this);
    }

    Admission admission() {
        return admission;
    }

    KeepAlive keepAlive() {
        return keepAlive;
    }

    Lifecycle lifecycle() {
        return lifecycle;
    }

    Roster roster() {
        return roster;
    }

    RunState state() {
        return status.get().state();
    }

    void changeLimits(UnaryOperator<Limits> change) {
        Limits before = limits.getAndUpdate(change);
        keepAlive.limitsChanged(before, change.apply(before));
    }

    @Override
    public AtomicReference<Status> status() {
        return status;
    }

    @Override
    public Limits limits() {
        return limits.get();
    }

    @Override
    public BlockingQueue<Runnable> queue() {
        return queue;
    }

    @Override
    public boolean addWorker(int limit) {
        return admission.addWorker(null, limit);
    }

    @Override
    public boolean startWorker(@Nullable Runnable firstTask) {
        Worker worker = new Worker(this, owner, firstTask, owner.getThreadFactory());
        if (worker.hasThread()) {
            roster.start(worker);
        }
        return worker.hasThread();
    }

    @Override
    public boolean needsWorkers(RunState state) {
        return lifecycle.needsWorkers(state);
    }

    @Override
    public void tryTerminate() {
        lifecycle.tryTerminate();
    }

    @Override
    public void reject(Runnable task) {
        owner.getRejectedExecutionHandler().rejectedExecution(task, owner);
    }

    @Override
    public void wakeIdleWorkers() {
        roster.wakeIdle();
    }

    @Override
    public void wakeOneIdleWorker() {
        roster.wakeOneIdle();
    }

    @Override
    public void interruptAllWorkers() {
        roster.interruptAll();
    }

    @Override
    public void terminated() {
        owner.terminated();
    }
}
