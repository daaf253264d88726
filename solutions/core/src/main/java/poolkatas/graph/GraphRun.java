package poolkatas.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One run of a graph. Each step runs at most once, on the executor, and is handed to it as soon as all that it needs
 * have succeeded. No thread ever waits for a node. Whatever happens, every node gets one {@link Outcome}.
 *
 * <p>A run takes time in proportion to the graph's nodes and edges. It needs no more stack for a long chain than for a
 * short one, even on an executor that runs tasks inside {@code execute}.
 */
public final class GraphRun<K, V> {

    private final TaskGraph<K, V> graph;
    private final Executor executor;
    private final Map<K, Job> jobs = new LinkedHashMap<>(); // Filled before the first job starts, then only read.
    private final AtomicInteger unsettled;
    private final CompletableFuture<Map<K, Outcome<V>>> finished = new CompletableFuture<>();

    // Set while a thread is in the loop of dispatchAll.
    @SuppressWarnings("ThreadLocalUsage") // One for each run, because a step may start another run. Always removed.
    private final ThreadLocal<@Nullable Queue<Job>> backlog = new ThreadLocal<>();

    private GraphRun(TaskGraph<K, V> graph, Executor executor) {
        this.graph = graph;
        this.executor = Objects.requireNonNull(executor, "executor");
        graph.nodes().forEach(node -> jobs.put(node.name(), new Job(node)));
        unsettled = new AtomicInteger(jobs.size());
    }

    /**
     * Hands the executor the nodes that need nothing, and does not wait for them. If a step throws, or the executor
     * does in place of taking a node, that node has failed and all that depend on it are skipped. The rest go on.
     */
    public static <K, V> GraphRun<K, V> start(TaskGraph<K, V> graph, Executor executor) {
        GraphRun<K, V> run = new GraphRun<>(graph, executor);
        run.begin();
        return run;
    }

    /**
     * Every node's outcome, by name. It completes, always normally, once the last node has one and no step is running.
     */
    public CompletableFuture<Map<K, Outcome<V>>> outcomes() {
        // A copy, so that one caller's cancel() or orTimeout() cannot spoil the answer for another.
        return finished.copy();
    }

    /**
     * Cancels every node that has not begun, including those that the executor has queued or dropped. Steps that are
     * running go on undisturbed and keep their own outcome. Does not wait for them.
     */
    public void cancel() {
        // No need to tell a job's dependents: the loop comes to them as well.
        for (Job job : jobs.values()) {
            if (job.claim()) {
                settle(job, new Outcome.Cancelled<>());
            }
        }
    }

    private void begin() {
        if (jobs.isEmpty()) {
            finish();
        }
        // Ask the node, not the counter. A counter may reach zero during the search, and that job is not ours to start.
        dispatchAll(
                jobs.values().stream().filter(job -> job.node.needs().isEmpty()).toList());
    }

    // A skipped job ends inside dispatch, and on some executors any job does. Its dependents would then be dispatched
    // one level deeper, and so on down a chain until the stack ends. So an inner call leaves them to the outer loop.
    private void dispatchAll(List<Job> ready) {
        Queue<Job> outer = backlog.get();
        if (outer != null) {
            outer.addAll(ready);
            return;
        }
        Queue<Job> queue = new ArrayDeque<>(ready);
        backlog.set(queue);
        try {
            while (!queue.isEmpty()) {
                dispatch(queue.remove());
            }
        } finally {
            backlog.remove();
        }
    }

    private void dispatch(Job job) {
        List<V> inputs = new ArrayList<>();
        for (K need : job.node.needs()) {
            if (!(job(need).outcome instanceof Outcome.Succeeded<V> input)) {
                abandon(job, new Outcome.Skipped<>());
                return;
            }
            inputs.add(input.value());
        }
        try {
            executor.execute(() -> run(job, inputs));
        } catch (Throwable refusal) {
            abandon(job, new Outcome.Failed<>(refusal));
        }
    }

    private void run(Job job, List<V> inputs) {
        if (job.claim()) {
            settleAndGoOn(job, attempt(job.node.step(), inputs));
        }
    }

    private Outcome<V> attempt(Node.Step<V> step, List<V> inputs) {
        try {
            return new Outcome.Succeeded<>(step.run(inputs));
        } catch (Throwable failure) {
            return new Outcome.Failed<>(failure);
        }
    }

    private void abandon(Job job, Outcome<V> outcome) {
        if (job.claim()) {
            settleAndGoOn(job, outcome);
        }
    }

    private void settleAndGoOn(Job job, Outcome<V> outcome) {
        // The outcome comes first: whoever takes a dependent's counter to zero reads it at once.
        settle(job, outcome);
        List<Job> ready = new ArrayList<>();
        for (Node<K, V> node : graph.dependentsOf(job.node.name())) {
            Job dependent = job(node.name());
            // One atomic step, so that of two needs that end together exactly one sees zero.
            if (dependent.unmetNeeds.decrementAndGet() == 0) {
                ready.add(dependent);
            }
        }
        dispatchAll(ready);
    }

    private void settle(Job job, Outcome<V> outcome) {
        job.outcome = outcome;
        if (unsettled.decrementAndGet() == 0) {
            finish();
        }
    }

    private void finish() {
        Map<K, Outcome<V>> outcomes = new LinkedHashMap<>();
        jobs.forEach((name, job) -> outcomes.put(name, job.outcome));
        finished.complete(Collections.unmodifiableMap(outcomes));
    }

    private Job job(K name) {
        return Objects.requireNonNull(jobs.get(name));
    }

    // What one run knows of one node.
    private final class Job {

        private final Node<K, V> node;
        private final AtomicInteger unmetNeeds;
        private final AtomicBoolean claimed = new AtomicBoolean();
        private volatile @Nullable Outcome<V> outcome;

        Job(Node<K, V> node) {
            this.node = node;
            unmetNeeds = new AtomicInteger(node.needs().size());
        }

        // Running, skipping, refusing and cancelling all compete here. The one that wins gives the outcome.
        boolean claim() {
            return claimed.compareAndSet(false, true);
        }
    }
}
