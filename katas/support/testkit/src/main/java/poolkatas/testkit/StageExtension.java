package poolkatas.testkit;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Puts each test on a {@link Stage}. Race tests stay off it, because the explorer runs their threads itself. */
final class StageExtension implements BeforeEachCallback, InvocationInterceptor, AfterEachCallback {

    @Override
    public void beforeEach(ExtensionContext context) {
        if (!context.getTags().contains(KataTest.RACE)) {
            store(context)
                    .put(Stage.class, Stage.open(KataExtension.run(context).frames()));
        }
    }

    @Override
    public void interceptBeforeEachMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        supervise(invocation, context);
    }

    @Override
    public void interceptTestMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        supervise(invocation, context);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        supervise(invocation, context);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Stage stage = store(context).get(Stage.class, Stage.class);
        if (stage == null) {
            return;
        }
        try {
            if (context.getExecutionException().isEmpty()) {
                stage.finish();
            }
        } catch (Throwable failure) {
            throw KataExtension.explainedCleanUp(context, failure);
        } finally {
            stage.close();
        }
    }

    private static void supervise(Invocation<@Nullable Void> invocation, ExtensionContext context) throws Throwable {
        Stage stage = store(context).get(Stage.class, Stage.class);
        if (stage == null) {
            invocation.proceed();
        } else {
            stage.watchdog().supervise(invocation::proceed);
        }
    }

    private static ExtensionContext.Store store(ExtensionContext context) {
        return context.getStore(ExtensionContext.Namespace.create(StageExtension.class));
    }
}
