import java.math.BigInteger;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;

/** Signs a request, then waits for a service that takes anything from 2 to 18 ms. The curve has no sharp knee. */
public class UnevenService implements Callable<BigInteger> {

    private final BigInteger key = new BigInteger(1536, new Random(1)).setBit(0);

    @Override
    public BigInteger call() throws InterruptedException {
        BigInteger signature = new BigInteger(1500, ThreadLocalRandom.current()).modPow(key, key);
        Thread.sleep(ThreadLocalRandom.current().nextInt(2, 19));
        return signature;
    }
}
