package poolkatas.spring;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where failures go that no caller is waiting for. The application's context has a bean of this type. */
@FunctionalInterface
public interface Incidents {

    /** Records that the method of this name, called with these arguments, has failed. */
    void report(String method, List<@Nullable Object> arguments, Throwable failure);
}
