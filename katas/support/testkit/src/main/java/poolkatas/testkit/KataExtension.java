package poolkatas.testkit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestWatcher;

/** Connects JUnit's events to the {@link KataRun}, and has every failure explained. */
final class KataExtension
        implements ExecutionCondition,
                BeforeEachCallback,
                TestExecutionExceptionHandler,
                LifecycleMethodExecutionExceptionHandler,
                TestWatcher {

    static KataRun run(ExtensionContext context) {
        ClassLoader loader = context.getRequiredTestClass().getClassLoader();
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(KataRun.class, key -> new KataRun(loader), KataRun.class);
    }

    private static AssertionError explained(ExtensionContext context, Throwable failure) {
        KataRun run = run(context);
        String test = context.getRequiredTestClass().getSimpleName() + "#"
                + context.getRequiredTestMethod().getName();
        return new Explanation(run.frames(), failure).toError(context.getDisplayName(), run.nudges(test));
    }

    /** The test's own checks have passed, so its nudges would point the wrong way. */
    static AssertionError explainedCleanUp(ExtensionContext context, Throwable failure) {
        return new Explanation(run(context).frames(), failure)
                .toError("the clean-up after: " + context.getDisplayName(), List.of());
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        return context.getTestMethod().isPresent() && run(context).hasStopped()
                ? ConditionEvaluationResult.disabled("waits until the first failure is mended")
                : ConditionEvaluationResult.enabled("its turn");
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        try {
            run(context).checkOrigin();
        } catch (Verdict wrongCode) {
            throw explained(context, wrongCode);
        }
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable failure) {
        throw explained(context, failure);
    }

    @Override
    public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable failure) {
        throw explained(context, failure);
    }

    @Override
    public void handleAfterEachMethodExecutionException(ExtensionContext context, Throwable failure) {
        throw explained(context, failure);
    }

    @Override
    public void testSuccessful(ExtensionContext context) {
        run(context).record(true);
    }

    @Override
    public void testFailed(ExtensionContext context, @Nullable Throwable cause) {
        run(context).record(false);
    }
}
