package poolkatas.testkit.race;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Put before {@link RaceTest}: the test passes only if the explorer fails it, with all of these in its report. */
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(Finds.Inverter.class)
@interface Finds {

    String[] value();

    final class Inverter implements InvocationInterceptor {
        @Override
        public void interceptTestMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
            assertThatThrownBy(invocation::proceed)
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll(
                            call.getExecutable().getAnnotation(Finds.class).value());
        }
    }
}
