package poolkatas.katas.overflow;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Marks a test of a {@link DatabaseFixture} that runs on H2, and on PostgreSQL too if its URL is set. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "{displayName}, on {0}")
@MethodSource("databases")
@interface OnEachDatabase {}
