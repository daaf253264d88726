package poolkatas.testkit.race.runtime;

/**
 * The few JDK collections that call back while they hold a real monitor. A strand that was paused in such a callback
 * would block the next one where the scheduler cannot see it.
 */
final class RealLocks {

    private RealLocks() {}

    static boolean takenBy(String className) {
        return className.startsWith("java.util.concurrent.ConcurrentHashMap")
                || className.startsWith("java.util.concurrent.CopyOnWrite")
                || className.startsWith("java.util.Hashtable");
    }

    static boolean heldBy(Strand me) {
        if (me.mayHoldRealLock) {
            me.mayHoldRealLock = StackWalker.getInstance()
                    .walk(frames -> frames.anyMatch(frame -> takenBy(frame.getClassName())
                            && !frame.getMethodName().startsWith("forEach")));
        }
        return me.mayHoldRealLock;
    }
}
