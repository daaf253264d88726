package poolkatas.spring;

import org.jspecify.annotations.Nullable;

/** The id of the request that a thread is working for, as a web framework or a logger would keep it. */
public final class RequestId {

    private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();

    private RequestId() {}

    /** The calling thread's id, or null if it has none. */
    public static @Nullable String get() {
        return CURRENT.get();
    }

    /** Sets the calling thread's id. Null takes it away. */
    public static void set(@Nullable String id) {
        if (id == null) {
            CURRENT.remove();
        } else {
            CURRENT.set(id);
        }
    }
}
