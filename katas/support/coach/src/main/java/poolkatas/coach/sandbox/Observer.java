package poolkatas.coach.sandbox;

/** Follows a run as it goes. */
public interface Observer {

    Observer NONE = new Observer() {};

    default void started(String name, int number, int total) {}

    default void passed(String name) {}
}
