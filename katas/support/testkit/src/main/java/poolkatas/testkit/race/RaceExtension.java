package poolkatas.testkit.race;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import poolkatas.testkit.race.rewrite.RaceLoader;

/** Has the {@link Explorer} run a race test in place of JUnit. */
final class RaceExtension implements ParameterResolver, InvocationInterceptor {

    private static final ExtensionContext.Namespace LOADERS = ExtensionContext.Namespace.create(RaceLoader.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Race.class;
    }

    /** JUnit's own call of the method is skipped, so it needs no race. */
    @Override
    public @Nullable Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return null;
    }

    @Override
    public void interceptTestMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        invocation.skip();
        Class<?> testClass = context.getRequiredTestClass();
        // Rewriting and compiling the classes costs more than a search, so the tests of a class share them.
        ExtensionContext.Store store = context.getParent().orElseThrow().getStore(LOADERS);
        RaceLoader loader = store.computeIfAbsent(testClass, RaceLoader::new, RaceLoader.class);
        Method method = call.getExecutable();
        Explorer explorer = new Explorer(
                loader, testClass, method, method.getAnnotation(RaceTest.class).schedules());
        try {
            String searched = explorer.explore();
            context.publishReportEntry("race", searched);
            if (!Boolean.getBoolean("kata.quiet")) {
                System.out.println(context.getDisplayName() + "\n  " + searched);
            }
        } catch (AssertionError failed) {
            // Threads were stopped in mid-step, and may have left static state broken.
            store.remove(testClass);
            throw failed;
        }
    }
}
