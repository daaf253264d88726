package poolkatas.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static poolkatas.coach.SampleCourse.RIGHT_EVENS;
import static poolkatas.coach.SampleCourse.evens;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.sandbox.Observer;
import poolkatas.coach.sandbox.Outcome.Failure;
import poolkatas.coach.sandbox.Selection;
import poolkatas.coach.verdict.Answer;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.verdict.Status;
import poolkatas.coach.verdict.Verdict;

class RunawayTest extends OnSampleCourse {

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            loop     |  3 | while (true) {}                                             | running at Evens.java:5
            deadlock |  3 | Thread.currentThread().join();                              | waiting at Evens.java:5
            exit     | 60 | System.exit(0);                                             | System.exit was called
            halt     | 60 | Runtime.getRuntime().halt(0);                               | exit code 0, before the test
            output   | 60 | while (true) System.out.println("x".repeat(999));           | printed more than
            threads  | 60 | while (true) new Thread(new Phaser(2)::arriveAndAwaitAdvance).start(); | threads are alive
            memory   | 60 | last = new long[99_000_000].length;                         | out of memory
            """)
    void failsClearlyAndTheNextRunIsUnharmed(String what, int seconds, String code, String message)
            throws InterruptedException {
        try (Judge judge = new Judge(sample.course, sample.toolchain, Duration.ofSeconds(seconds))) {
            // However it catches what goes wrong, and however right its answer is after that.
            String answer = evens("try { " + code + " } catch (Throwable t) {} return last += 2;");
            Verdict verdict = judge(judge, answer.replace("pool;", "pool; import java.util.concurrent.*;"));

            assertThat(verdict.status()).isEqualTo(Status.FAILED);
            assertThat(verdict.outcome().failures())
                    .singleElement()
                    .extracting(Failure::message)
                    .asString()
                    .contains(message);
            assertThat(judge(judge, RIGHT_EVENS).status()).isEqualTo(Status.PASSED);
        }
    }

    @Test
    void aChildIsKeptUntilARunLeavesAThreadInIt() throws InterruptedException {
        String tellPid = "throw new AssertionError(ProcessHandle.current().pid());";
        String leak = "new Thread(java.util.concurrent.locks.LockSupport::park).start();";
        try (Judge judge = new Judge(sample.course, sample.toolchain, Duration.ofSeconds(60))) {
            long first = pid(judge(judge, evens(tellPid)));

            assertThat(pid(judge(judge, evens(leak + tellPid)))).isEqualTo(first);
            assertThat(pid(judge(judge, evens(tellPid)))).isNotEqualTo(first);
            ProcessHandle.of(first)
                    .ifPresent(spoilt -> assertThat(spoilt.onExit()).succeedsWithin(Duration.ofSeconds(30)));
        }
    }

    private Verdict judge(Judge judge, String text) throws InterruptedException {
        Answer answer = Answer.of(sample.kata("2"), List.of(Source.of("poolkatas/pool/Evens.java", text)));
        return judge.judge(answer, Selection.ALL, Observer.NONE);
    }

    private static long pid(Verdict verdict) {
        String message = verdict.outcome().failures().get(0).message();
        return Long.parseLong(message.substring(message.lastIndexOf('\n') + 1));
    }
}
