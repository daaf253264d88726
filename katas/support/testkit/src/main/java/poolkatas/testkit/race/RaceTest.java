package poolkatas.testkit.race;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import poolkatas.testkit.KataTest;

/**
 * Marks a test that takes a {@link Race}. The method runs once for each schedule, on a new instance of a rewritten copy
 * of its class: field initialisers run, but {@code @BeforeEach} methods and other extensions do not reach that copy.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Test
@Tag(KataTest.RACE)
@ExtendWith(RaceExtension.class)
public @interface RaceTest {

    /** The most schedules to try. A count and not a time, so that a slow machine reaches the same verdict. */
    int schedules() default 3000;
}
