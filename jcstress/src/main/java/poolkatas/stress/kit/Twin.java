package poolkatas.stress.kit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The kata that a stress test judges, and a mistake of that kata which the test is proved to catch. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Twin {

    /** The kata's folder, such as {@code 07-admission}. */
    String kata();

    /** The name of a patch in that kata's folder under {@code solutions/mistakes}. */
    String mistake();
}
