package poolkatas.testkit;

import java.util.concurrent.ExecutorService;
import org.assertj.core.api.Assertions;

/** AssertJ's assertions, and ours for pools and tasks, behind one static import. */
public final class KataAssertions extends Assertions {

    private KataAssertions() {}

    public static PoolAssert assertThat(ExecutorService pool) {
        return new PoolAssert(pool);
    }

    public static TaskAssert assertThat(Task task) {
        return new TaskAssert(task);
    }
}
