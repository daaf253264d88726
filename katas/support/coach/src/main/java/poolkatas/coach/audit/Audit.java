package poolkatas.coach.audit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.build.Toolchain;
import poolkatas.coach.verdict.Judge;
import poolkatas.course.Course;

/** Tries claims in several child JVMs at once: a mistake that hangs costs a second or two of waiting, but no CPU. */
public record Audit(Course course, Toolchain toolchain, int jobs) {

    /** One claim, once tried. */
    public record Result(String claim, Finding finding, Duration took) {}

    // Generous, because the audit fills the machine, and a slow test must not be taken for one that hangs.
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

    /** Hands over the results in the order of the claims. */
    public void run(List<Claim> claims, Consumer<Result> results) throws InterruptedException {
        BlockingQueue<Judge> judges = new ArrayBlockingQueue<>(jobs);
        while (judges.remainingCapacity() > 0) {
            judges.add(new Judge(course, toolchain, TIME_LIMIT));
        }
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try {
            List<Future<Optional<Result>>> futures = new ArrayList<>();
            claims.forEach(claim -> futures.add(pool.submit(() -> tryClaim(claim, judges))));
            for (Future<Optional<Result>> future : futures) {
                future.get().ifPresent(results);
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("The audit itself failed", e);
        } finally {
            pool.shutdownNow();
            judges.forEach(Judge::close);
        }
    }

    private static Optional<Result> tryClaim(Claim claim, BlockingQueue<Judge> judges) throws InterruptedException {
        Judge judge = judges.take();
        long start = System.nanoTime();
        Optional<Finding> finding;
        try {
            finding = claim.trial().run(judge);
        } catch (SetupException | IllegalArgumentException e) {
            finding = Optional.of(new Finding("it cannot be tried", String.valueOf(e.getMessage())));
        } finally {
            judges.add(judge);
        }
        return finding.map(it -> new Result(claim.name(), it, Duration.ofNanos(System.nanoTime() - start)));
    }
}
