package poolkatas.checks.stealing;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatIllegalStateException;
import static poolkatas.testkit.KataAssertions.assertThatNullPointerException;

import java.util.concurrent.ThreadFactory;
import org.junit.jupiter.api.Test;
import poolkatas.stealing.ForkTask;
import poolkatas.stealing.StealingPool;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Waits;

class ForkTaskTest extends PoolFixture {

    @Test
    void forkOutsideAPoolSaysWhatToDoInstead() {
        assertThatIllegalStateException().isThrownBy(doing(() -> {})::fork).withMessageContaining("submit");
    }

    @Test
    void aFactoryThatDeclinesLeavesNoThreadRunning() {
        ThreadFactory onlyOne = worker -> factory.made().isEmpty() ? factory.newThread(worker) : null;

        assertThatNullPointerException()
                .isThrownBy(() -> new StealingPool(2, onlyOne))
                .withMessageContaining("factory");

        assertThat(factory.alive()).as("live threads").isEmpty();
    }

    @Test
    void aTaskCanJoinOneInAnotherPool() {
        HeldTask remote = tasks.held();
        ForkTask<?> there = stealingPool().submit(doing(remote));
        ForkTask<?> here = stealingPool().submit(doing(there::join));
        Waits.untilAtRest();

        remote.release();

        Waits.until("the joiner ends", here::isDone);
    }

    private StealingPool stealingPool() {
        StealingPool pool = new StealingPool(1, factory);
        Stage.current().afterwards(pool::shutdown);
        return pool;
    }

    private static ForkTask<String> doing(Runnable body) {
        return new ForkTask<>() {
            @Override
            protected String compute() {
                body.run();
                return "done";
            }
        };
    }
}
