package poolkatas.katas.evens;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import poolkatas.pool.Evens;

/** Plain JUnit, so that nothing but the sandbox stands in the way of runaway code. */
class EvensTest {

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void countsInTwos(int calls) {
        Evens evens = new Evens();
        for (int call = 1; call <= calls; call++) {
            assertThat(evens.next()).isEqualTo(2 * call);
        }
    }
}
