import java.util.concurrent.Callable;

/** Only computes: counts the primes below 20,000 by trial division. */
public class Primes implements Callable<Integer> {

    @Override
    public Integer call() {
        int primes = 0;
        for (int candidate = 2; candidate < 20_000; candidate++) {
            int divisor = 2;
            while (divisor * divisor <= candidate && candidate % divisor != 0) {
                divisor++;
            }
            primes += divisor * divisor > candidate ? 1 : 0;
        }
        return primes;
    }
}
