package poolkatas.testkit.race.runtime;

/** Unwinds the threads that are left when a run ends. Rewritten code cannot catch it for long. */
final class RunOver extends Error {

    private static final long serialVersionUID = 1;

    RunOver() {
        super(null, null, false, false);
    }
}
