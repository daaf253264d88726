package poolkatas.spring;

/** The outside world, to {@link Reports}. The application's context has a bean of this type. */
@FunctionalInterface
public interface Warehouse {

    /** Blocks until it has the figures, or throws. */
    String query(String topic);
}
