package poolkatas.stress.kit;

import java.util.Arrays;

/** Ends a fork that cannot reach a verdict. jcstress reports it as an error, along with what is printed here. */
final class Abort {

    private Abort() {}

    static synchronized void crashed(Thread thread, Throwable failure) {
        System.err.println("Thread " + thread.getName() + " threw:");
        failure.printStackTrace();
        Runtime.getRuntime().halt(1);
    }

    static synchronized void hung() {
        System.err.println("The test hangs: no sample has begun for five seconds. Its threads stand here:");
        Thread.getAllStackTraces().forEach((thread, stack) -> {
            boolean inTheCourse =
                    Arrays.stream(stack).anyMatch(frame -> frame.getClassName().startsWith("poolkatas."));
            if (inTheCourse && !thread.equals(Thread.currentThread())) {
                System.err.println(thread.getName() + " is " + thread.getState());
                Arrays.stream(stack).forEach(frame -> System.err.println("\tat " + frame));
            }
        });
        Runtime.getRuntime().halt(1);
    }
}
