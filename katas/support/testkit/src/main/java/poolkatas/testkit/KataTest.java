package poolkatas.testkit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Marks a class of kata tests. They run in source order, each on a {@link Stage} of its own, after a check that the
 * code under test is the code that was asked for. On a learner's code the first failure ends the run.
 *
 * <p>Call the code under test from test methods and {@code @BeforeEach} only. Field initialisers run unguarded.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@TestMethodOrder(SourceOrder.class)
@ExtendWith({KataExtension.class, StageExtension.class})
public @interface KataTest {

    /** The tag of a test of something that this course promises and the JDK's twin class does not. */
    String OURS = "ours";

    /** The tag of a demonstration on the JDK's own classes. */
    String BELIEF = "belief";

    /** The tag of a test that the race explorer runs, in place of a stage. */
    String RACE = "race";
}
