package poolkatas.katas.counter;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.pool.Counter;
import poolkatas.testkit.KataTest;

@KataTest
class CounterTest {

    @Test
    void startsAtOne() {
        assertThat(new Counter().next()).isEqualTo(1);
    }

    @Test
    void goesUp() {
        Counter counter = new Counter();
        counter.next();
        assertThat(counter.next()).as("the second number").isEqualTo(2);
    }

    @Test
    @Tag("ours")
    void resets() {
        Counter counter = new Counter();
        counter.next();
        counter.reset();
        assertThat(counter.next()).isEqualTo(1);
    }
}
