package poolkatas.testkit.race;

import java.util.ArrayList;
import java.util.List;
import poolkatas.testkit.race.runtime.Director;
import poolkatas.testkit.race.runtime.Parking;
import poolkatas.testkit.race.runtime.Probes;
import poolkatas.testkit.race.runtime.ThreadHooks;

/** A task that records what happens to it, and can be paused in its middle. */
public final class RaceTask implements Runnable {

    enum Kind {
        PLAIN,
        HELD,
        FAILING
    }

    private final Director director;
    private final String name;
    private final Kind kind;
    private final int hash = Probes.identityHash(0);
    private final List<Thread> runners = new ArrayList<>();
    private boolean released;
    private boolean finished;
    private boolean interrupted;

    RaceTask(Director director, String name, Kind kind) {
        this.director = director;
        this.name = name;
        this.kind = kind;
    }

    @Override
    public void run() {
        Thread runner = ThreadHooks.currentThread();
        runners.add(runner);
        director.step("runs " + name);
        while (kind == Kind.HELD && !released && !runner.isInterrupted()) {
            Parking.park();
        }
        if (runner.isInterrupted()) {
            interrupted = true;
            director.note(() -> name + " sees an interrupt");
        }
        finished = true;
        if (kind == Kind.FAILING) {
            throw new IllegalStateException(name + " fails, as the test intends");
        }
    }

    /** Lets a held task return. */
    public void release() {
        released = true;
        if (!finished) {
            runners.forEach(Parking::unpark);
        }
    }

    /** How many times the task has been started. */
    public int runs() {
        return runners.size();
    }

    public boolean isFinished() {
        return finished;
    }

    /** Whether the thread's interrupt flag was set at any time while the task ran. The task leaves it set. */
    public boolean wasInterrupted() {
        return interrupted;
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    // The same in every run, so that a hash set of tasks has the same order too.
    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name;
    }
}
