package poolkatas.testkit.race.runtime;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** What the copies of the JDK's classes need from parts of the JDK that are closed to them. */
public final class JdkInternals {

    private JdkInternals() {}

    /** For ArraysSupport. No scenario comes near the sizes at which the real one does more. */
    public static int newLength(int length, int leastGrowth, int preferredGrowth) {
        return length + Math.max(leastGrowth, preferredGrowth);
    }

    public static boolean hasKnownQueuedWork() {
        return false;
    }

    public static ForkJoinPool asyncCommonPool() {
        return ForkJoinPool.commonPool();
    }

    /** For SharedThreadContainer, which groups a pool's threads for thread dumps. */
    public static final class Container {

        public static Container create(String name) {
            return new Container();
        }

        public void start(Thread thread) {
            thread.start();
        }

        public void close() {
            // There is nothing to take off a list.
        }
    }

    /** For Unsafe. An offset is an index into a list of handles. */
    public static final class Memory {

        private final List<VarHandle> fields = new CopyOnWriteArrayList<>();

        public static Memory getUnsafe() {
            return INSTANCE;
        }

        private static final Memory INSTANCE = new Memory();

        public synchronized long objectFieldOffset(Class<?> type, String name) throws ReflectiveOperationException {
            fields.add(MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .unreflectVarHandle(type.getDeclaredField(name)));
            return fields.size() - 1L;
        }

        private VarHandle field(long offset) {
            return fields.get((int) offset);
        }

        public boolean compareAndSetInt(Object owner, long offset, int expected, int value) {
            return field(offset).compareAndSet(owner, expected, value);
        }

        public boolean compareAndSetLong(Object owner, long offset, long expected, long value) {
            return field(offset).compareAndSet(owner, expected, value);
        }

        public boolean compareAndSetReference(
                Object owner, long offset, @Nullable Object expected, @Nullable Object value) {
            return field(offset).compareAndSet(owner, expected, value);
        }

        public boolean weakCompareAndSetReference(
                Object owner, long offset, @Nullable Object expected, @Nullable Object value) {
            return compareAndSetReference(owner, offset, expected, value);
        }

        public int getAndBitwiseAndInt(Object owner, long offset, int mask) {
            return (int) field(offset).getAndBitwiseAnd(owner, mask);
        }

        public long getLongOpaque(Object owner, long offset) {
            return (long) field(offset).get(owner);
        }

        public void putInt(Object owner, long offset, int value) {
            field(offset).set(owner, value);
        }

        public void putIntOpaque(Object owner, long offset, int value) {
            putInt(owner, offset, value);
        }

        public void putReference(Object owner, long offset, @Nullable Object value) {
            field(offset).set(owner, value);
        }

        public void loadFence() {
            VarHandle.acquireFence();
        }

        public void storeStoreFence() {
            VarHandle.storeStoreFence();
        }
    }
}
