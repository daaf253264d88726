package poolkatas.schedule;

import static java.util.concurrent.TimeUnit.HOURS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatIllegalArgumentException;
import static poolkatas.testkit.KataAssertions.assertThatNullPointerException;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import poolkatas.pool.AbortPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.PoolFixture;

/** The parts of the scheduler that the kata gives away. In the scheduler's own package, so as to count comparisons. */
class ScheduledPoolTest extends PoolFixture {

    private static final int MILLION = 1_000_000;

    private long comparisons;

    @Test
    void hasEveryPublicAndProtectedMemberOfTheJdksScheduler() throws NoSuchMethodException {
        for (Method jdk : ScheduledThreadPoolExecutor.class.getDeclaredMethods()) {
            if (Modifier.isPublic(jdk.getModifiers()) || Modifier.isProtected(jdk.getModifiers())) {
                Class<?> owner = jdk.getName().equals("getQueue") ? ThreadPool.class : ScheduledPool.class;
                Method ours = owner.getDeclaredMethod(jdk.getName(), jdk.getParameterTypes());
                assertThat(ours.getModifiers()).as("modifiers of %s", ours).isEqualTo(jdk.getModifiers());
                assertThat(ours.getReturnType()).as("result of %s", ours).isEqualTo(jdk.getReturnType());
            }
        }
    }

    @Test
    void refusesBadArguments() {
        ScheduledPool pool = scheduler();

        assertThatIllegalArgumentException().isThrownBy(() -> new ScheduledPool(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> pool.scheduleAtFixedRate(() -> {}, 1, 0, HOURS));
        assertThatIllegalArgumentException().isThrownBy(() -> pool.scheduleWithFixedDelay(() -> {}, 1, -1, HOURS));
        assertThatNullPointerException().isThrownBy(() -> pool.execute(null));
        assertThatNullPointerException().isThrownBy(() -> pool.schedule((Callable<?>) null, 1, HOURS));
        assertThatNullPointerException().isThrownBy(() -> pool.schedule(() -> {}, 1, null));
        assertThat(pool.getQueue()).as("the queue").isEmpty();
    }

    @Test
    void heapAgreesWithASortedSet() {
        ScheduledPool pool = scheduler();
        TimerHeap heap = new TimerHeap();
        NavigableSet<RunnableScheduledFuture<?>> model = new TreeSet<>();
        List<RunnableScheduledFuture<?>> everAdded = new ArrayList<>();
        Random random = new Random(14);

        for (int step = 0; step < 5000; step++) {
            int choice = random.nextInt(8);
            if (choice < 4 || model.isEmpty()) {
                RunnableScheduledFuture<?> timer = timer(pool, random.nextInt(100));
                heap.add(timer);
                model.add(timer);
                everAdded.add(timer);
            } else if (choice < 7) {
                RunnableScheduledFuture<?> timer = everAdded.get(random.nextInt(everAdded.size()));
                assertThat(heap.remove(timer)).as("remove at step %d", step).isEqualTo(model.remove(timer));
            } else {
                assertThat(heap.removeFirst() == model.pollFirst())
                        .as("the first at step %d", step)
                        .isTrue();
            }
        }
        assertThat(Stream.<Object>generate(heap::removeFirst).limit(heap.size()).toList())
                .isEqualTo(List.copyOf(model));
    }

    @Test
    void doesNotRemoveAnotherPoolsTask() {
        ScheduledPool pool = scheduler();
        pool.schedule(() -> {}, 1, HOURS);
        Runnable stranger = (Runnable) scheduler().schedule(() -> {}, 1, HOURS);

        assertThat(pool.remove(stranger)).as("remove(stranger)").isFalse();
        assertThat(pool.getQueue()).as("the queue").hasSize(1);
    }

    @Test
    void drainsOnlyWhatIsDueAndClearsEverything() {
        ScheduledPool pool = scheduler();
        List<Runnable> due = List.of(timer(pool, 0), timer(pool, 0), timer(pool, 0));
        BlockingQueue<Runnable> queue = new TimerQueue();
        queue.add(timer(pool, 1));
        queue.addAll(due);
        List<Runnable> drained = new ArrayList<>();

        assertThat(List.of(queue.drainTo(drained, 2), queue.drainTo(drained))).containsExactly(2, 1);
        assertThat(drained).isEqualTo(due);
        assertThat(queue.poll()).as("poll() with nothing due").isNull();
        assertThat(queue).hasSize(1);
        queue.clear();
        assertThat(queue).isEmpty();
    }

    /** A third are removed as they are cancelled, a third by purge(), and a third by shutdownNow(). */
    @Test
    void aMillionTimersCostNLogNComparisons() {
        ScheduledPool pool = scheduler();
        Random random = new Random(14);
        List<RunnableScheduledFuture<?>> timers = new ArrayList<>();
        for (int i = 0; i < MILLION; i++) {
            timers.add(timer(pool, 1 + random.nextInt(MILLION)));
            pool.enqueue(timers.get(i));
        }
        int third = MILLION / 3;

        pool.setRemoveOnCancelPolicy(true);
        timers.subList(0, third).forEach(timer -> timer.cancel(false));
        assertThat(pool.getQueue().size()).as("after the cancels").isEqualTo(MILLION - third);
        pool.setRemoveOnCancelPolicy(false);
        timers.subList(third, 2 * third).forEach(timer -> timer.cancel(false));
        pool.purge();
        assertThat(pool.shutdownNow().size()).as("handed back").isEqualTo(MILLION - 2 * third);

        assertThat(comparisons).as("calls of compareTo and equals").isBetween((long) MILLION, 20L * MILLION);
    }

    /** On a clock that stands still. */
    private ScheduledPool scheduler() {
        return stoppedAtTheEnd(new ScheduledPool(1, factory, new AbortPolicy(), () -> 0));
    }

    private RunnableScheduledFuture<?> timer(ScheduledPool pool, long hours) {
        return new ScheduledTask<>(pool, () -> "done", HOURS.toNanos(hours), Repeat.NEVER, 0) {
            @Override
            public int compareTo(Delayed other) {
                comparisons++;
                return super.compareTo(other);
            }

            @Override
            public boolean equals(Object other) {
                comparisons++;
                return super.equals(other);
            }

            @Override
            public int hashCode() {
                return super.hashCode();
            }
        };
    }
}
