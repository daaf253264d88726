package poolkatas.katas.overflow;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.junit.jupiter.api.function.Executable;

/** Connections that do something of the test's choosing just before their n-th statement or commit. */
final class Tripwire {

    private final AtomicInteger stepsLeft = new AtomicInteger(-1);
    private volatile Executable action = () -> {};
    private volatile boolean tripped;

    DataSource around(DataSource connections) {
        return (DataSource) watched(DataSource.class, connections);
    }

    void set(int step, Executable whenTripped) {
        action = whenTripped;
        stepsLeft.set(step);
    }

    boolean wasTripped() {
        return tripped;
    }

    private Object watched(Class<?> type, Object real) {
        return Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, values) -> {
            boolean isStep =
                    method.getName().startsWith("execute") || method.getName().equals("commit");
            if (isStep && stepsLeft.decrementAndGet() == 0) {
                tripped = true;
                action.execute();
            }
            try {
                Object result = method.invoke(real, values);
                Class<?> kind = method.getReturnType();
                return kind == Connection.class || Statement.class.isAssignableFrom(kind)
                        ? watched(kind, result)
                        : result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }
}
