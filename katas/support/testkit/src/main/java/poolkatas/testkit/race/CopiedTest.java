package poolkatas.testkit.race;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import poolkatas.testkit.race.runtime.Director;
import poolkatas.testkit.race.runtime.Execution;

/** A test method, in the rewritten copy of its class. */
final class CopiedTest implements Execution.Scenario {

    private final Class<?> type;
    private final Method method;

    CopiedTest(ClassLoader loader, Class<?> testClass, Method original) throws ReflectiveOperationException {
        type = loader.loadClass(testClass.getName());
        method = loader.loadClass(original.getDeclaringClass().getName())
                .getDeclaredMethod(original.getName(), Race.class);
        method.setAccessible(true);
    }

    @Override
    public void play(Director director) throws Throwable {
        try {
            method.invoke(instantiate(type), new Race(director));
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNullElse(e.getCause(), e);
        }
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instantiate(outer));
    }
}
