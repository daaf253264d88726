package poolkatas.jmh.advisor;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of the pool. With neither part, that is simply all the throughput there is.
 *
 * @param rate in tasks a second
 */
record Target(@Nullable Double rate, @Nullable Duration p99) {

    static final Target NONE = new Target(null, null);
}
