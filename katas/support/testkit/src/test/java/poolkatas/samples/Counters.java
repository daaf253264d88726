package poolkatas.samples;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.StampedLock;

/** Ways to hand out the numbers 0, 1, 2 and so on, for the explorer to judge. Some are wrong. */
public final class Counters {

    private static final VarHandle SHARED = handle();

    private final AtomicInteger atomic = new AtomicInteger();
    private final AtomicBoolean spinLock = new AtomicBoolean();
    private final Semaphore semaphore = new Semaphore(1, true);
    private final ReentrantReadWriteLock readWrite = new ReentrantReadWriteLock();
    private final StampedLock stamped = new StampedLock();
    private final Mutex mutex = new Mutex();
    private final ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>();
    private final List<Object> list = new ArrayList<>();
    private final List<Object> wrapped = Collections.synchronizedList(list);
    private final long[] array = new long[2];
    private volatile int shared;
    private int plain;

    private static VarHandle handle() {
        try {
            return MethodHandles.lookup().findVarHandle(Counters.class, "shared", int.class);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public int unguardedField() {
        return plain++;
    }

    public int unguardedSlot(int index) {
        return (int) array[index]++;
    }

    public int unguardedList() {
        list.add(this);
        return list.size() - 1;
    }

    public int volatileIncrement() {
        return shared++;
    }

    public int atomicGetThenSet() {
        int seen = atomic.get();
        atomic.set(seen + 1);
        return seen;
    }

    public int handle(boolean retry) {
        while (true) {
            int seen = shared;
            if (SHARED.compareAndSet(this, seen, seen + 1) || !retry) {
                return seen;
            }
        }
    }

    public int underSpinLock(boolean atomically) {
        while (atomically ? spinLock.getAndSet(true) : spinLock.get()) {
            Thread.onSpinWait();
        }
        spinLock.set(true);
        int seen = plain++;
        spinLock.set(false);
        return seen;
    }

    public int underSemaphore() {
        semaphore.acquireUninterruptibly();
        int seen = plain++;
        semaphore.release();
        return seen;
    }

    public int underReadWriteLock(boolean writeLock) {
        var lock = writeLock ? readWrite.writeLock() : readWrite.readLock();
        lock.lock();
        int seen = plain++;
        lock.unlock();
        return seen;
    }

    public int underStampedLock() {
        long stamp = stamped.writeLock();
        int seen = plain++;
        stamped.unlockWrite(stamp);
        return seen;
    }

    public int underOwnSynchronizer(boolean atomically) {
        mutex.acquire(atomically ? 1 : 0);
        int seen = plain++;
        mutex.release(1);
        return seen;
    }

    public int insideCompute() {
        return map.compute("count", (key, old) -> plain++);
    }

    /** Another thread's add() must wait for this block, which holds the wrapper's own monitor. */
    public int iteratingWrappedList() {
        wrapped.add(this);
        synchronized (wrapped) {
            for (Object item : wrapped) {
                atomic.addAndGet(item.hashCode());
            }
            return plain++;
        }
    }

    public int deadlocking(boolean reversed) {
        synchronized (reversed ? list : array) {
            synchronized (reversed ? array : list) {
                return plain++;
            }
        }
    }

    @SuppressWarnings("serial")
    private static final class Mutex extends AbstractQueuedSynchronizer {
        @Override
        protected boolean tryAcquire(int atomically) {
            if (atomically == 1) {
                return compareAndSetState(0, 1);
            }
            boolean free = getState() == 0;
            setState(1);
            return free;
        }

        @Override
        protected boolean tryRelease(int unused) {
            setState(0);
            return true;
        }
    }
}
