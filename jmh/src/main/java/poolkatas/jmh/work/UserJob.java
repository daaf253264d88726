package poolkatas.jmh.work;

import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The user's own {@link Runnable} or {@link Callable}. */
final class UserJob implements Job {

    private final ClassLoader loader;
    private final Callable<?> task;

    /** Never read. A result that went nowhere would let the JIT compiler drop the work that made it. */
    @SuppressWarnings("UnusedVariable")
    private volatile @Nullable Object result;

    private UserJob(ClassLoader loader, Callable<?> task) {
        this.loader = loader;
        this.task = task;
    }

    /** @throws IllegalArgumentException saying why the class will not load */
    static UserJob load(String className, String classPath) throws InterruptedException {
        // Beside this jar, not under it, so that our libraries cannot hide the user's versions of them.
        ClassLoader loader = new URLClassLoader(urls(classPath), ClassLoader.getPlatformClassLoader());
        Object instance = instantiate(constructor(className, loader), loader);
        return new UserJob(
                loader, instance instanceof Callable<?> callable ? callable : Executors.callable((Runnable) instance));
    }

    private static URL[] urls(String classPath) {
        List<URL> urls = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            try {
                urls.add(new File(entry).toURI().toURL());
            } catch (MalformedURLException e) {
                throw new IllegalArgumentException("Not a class path entry: " + entry, e);
            }
        }
        return urls.toArray(URL[]::new);
    }

    private static Constructor<?> constructor(String className, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(className, false, loader);
            if (!Runnable.class.isAssignableFrom(type) && !Callable.class.isAssignableFrom(type)) {
                throw new IllegalArgumentException(className + " is neither a Runnable nor a Callable.");
            }
            if (Modifier.isAbstract(type.getModifiers())) {
                throw new IllegalArgumentException(className + " is abstract, so there can be no instance of it.");
            }
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.trySetAccessible();
            return constructor;
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException(
                    "The class path has no class " + className + ". Give its name with its package.", e);
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(className + " needs a constructor without parameters.", e);
        } catch (LinkageError e) {
            throw new IllegalArgumentException(className + " will not load: " + e, e);
        }
    }

    private static Object instantiate(Constructor<?> constructor, ClassLoader loader) throws InterruptedException {
        AtomicReference<Object> instance = new AtomicReference<>();
        try {
            Watchdog.runOnce(() -> {
                Thread.currentThread().setContextClassLoader(loader);
                instance.set(constructor.newInstance());
            });
        } catch (JobException e) {
            throw new IllegalArgumentException(
                    constructor.getName() + " will not load: its set-up failed. " + e.getMessage(), e);
        }
        return instance.get();
    }

    @Override
    public void run() throws Exception {
        // JDBC drivers and logging libraries find their parts through this loader.
        Thread.currentThread().setContextClassLoader(loader);
        result = task.call();
    }
}
