package poolkatas.testkit.contract;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;

/** An actor in a race that gives a pool one task, and the checks of what became of it. */
final class Submission {

    private final Race race;
    private final RaceTask task;
    private final Actor<Void> submitter;

    Submission(Race race, Executor pool, RaceTask task) {
        this.race = race;
        this.task = task;
        submitter = race.actor("submit " + task, () -> pool.execute(task)).mayThrow(RejectedExecutionException.class);
    }

    boolean wasRejected() {
        return submitter.threw();
    }

    void checkRan() {
        race.check(!wasRejected(), "%s, although the pool had room.", this);
        checkRanOrWasRejected();
    }

    void checkRanOrWasRejected() {
        race.check(task.runs() == (wasRejected() ? 0 : 1), "%s, but the task ran %d times.", this, task.runs());
    }

    @Override
    public String toString() {
        return "execute(" + task + ") " + submitter.outcome();
    }
}
