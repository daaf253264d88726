package poolkatas.katas.workerloop;

import poolkatas.testkit.Planned;

/** Neither a {@link RuntimeException} nor an {@link Error}. Only the Java compiler keeps it out of a task. */
final class CheckedFailure extends Exception implements Planned {

    private static final long serialVersionUID = 1L;

    CheckedFailure() {
        super("thrown on purpose by the test");
    }

    @SuppressWarnings("unchecked") // The cast is erased, which is how the exception gets past the compiler.
    <X extends Throwable> void throwUndeclared() throws X {
        throw (X) this;
    }
}
