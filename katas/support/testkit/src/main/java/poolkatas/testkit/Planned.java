package poolkatas.testkit;

/**
 * A failure that a test causes on purpose. Only these may reach an uncaught-exception handler and not fail the test.
 */
public interface Planned {

    /** A planned unchecked exception. */
    final class Boom extends RuntimeException implements Planned {
        private static final long serialVersionUID = 1L;

        public Boom() {
            super("thrown on purpose by the test");
        }
    }

    /** A planned error, which {@code catch (Exception e)} lets through. */
    final class Crash extends Error implements Planned {
        private static final long serialVersionUID = 1L;

        public Crash() {
            super("thrown on purpose by the test");
        }
    }

    /** Neither a {@link RuntimeException} nor an {@link Error}. Only the Java compiler keeps it out of a task. */
    final class Checked extends Exception implements Planned {
        private static final long serialVersionUID = 1L;

        public Checked() {
            super("thrown on purpose by the test");
        }

        @SuppressWarnings("unchecked") // The cast is erased, which is how the exception gets past the compiler.
        public <X extends Throwable> void throwUndeclared() throws X {
            throw (X) this;
        }
    }
}
