package poolkatas.coach.sandbox;

import java.util.List;

/** Follows a run as it goes. */
public interface Observer {

    Observer NONE = new Observer() {};

    default void started(String name, int number, int total) {}

    /** The notes are what the test had to say besides, such as how many schedules it searched. */
    default void passed(String name, List<String> notes) {}
}
