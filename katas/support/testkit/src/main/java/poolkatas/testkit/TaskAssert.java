package poolkatas.testkit;

import org.assertj.core.api.AbstractAssert;

/** What happened to a task. Assertions that something happens wait for it. */
public final class TaskAssert extends AbstractAssert<TaskAssert, Task> {

    TaskAssert(Task task) {
        super(task, TaskAssert.class);
    }

    public TaskAssert ranOnce() {
        actual.awaitFinished();
        if (actual.starts() != 1) {
            throw failure("Expected that %s runs once, but it ran %d times.", actual, actual.starts());
        }
        return this;
    }

    public TaskAssert ranOn(Thread thread) {
        if (!actual.thread().equals(thread)) {
            throw failure(
                    "Expected that %s runs on thread %s, but it ran on %s.",
                    actual, thread.getName(), actual.thread().getName());
        }
        return this;
    }

    public TaskAssert hasNotStarted() {
        Waits.untilAtRest();
        if (actual.starts() > 0) {
            throw failure(
                    "Expected that %s has not started, but thread %s ran it.",
                    actual, actual.thread().getName());
        }
        return this;
    }

    public TaskAssert wasInterrupted() {
        Waits.until(actual + " is interrupted", actual::sawInterrupt);
        return this;
    }

    public TaskAssert wasNeverInterrupted() {
        if (actual.sawInterrupt()) {
            throw failure("Expected that %s runs undisturbed, but it was interrupted.", actual);
        }
        return this;
    }
}
