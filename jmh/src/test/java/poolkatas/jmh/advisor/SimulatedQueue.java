package poolkatas.jmh.advisor;

import java.util.Collections;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import poolkatas.jmh.load.CpuUse;
import poolkatas.jmh.load.Headcount;
import poolkatas.jmh.load.Sample;

/**
 * A saturated pool whose tasks queue for one of a few servers, are served, and then spend some time away. The mean
 * service is the unit of time.
 *
 * @param away the mean time away
 */
record SimulatedQueue(int servers, double away, Service service) {

    /** Service times with a mean of 1. */
    enum Service {
        UNIFORM(random -> random.nextDouble(0.5, 1.5)),
        EXPONENTIAL(Random::nextExponential),
        A_FEW_LONG(random -> random.nextInt(10) == 0 ? 5.5 : 0.5);

        private final ToDoubleFunction<Random> time;

        Service(ToDoubleFunction<Random> time) {
            this.time = time;
        }
    }

    /** With a knee between 4 and about 30 threads. */
    static SimulatedQueue any(Random random) {
        int servers = 1 + random.nextInt(8);
        double knee = servers + random.nextDouble(3, 22);
        return new SimulatedQueue(servers, knee / servers - 1, Service.values()[random.nextInt(3)]);
    }

    double knee() {
        return servers * (1 + away);
    }

    /** The fewest threads that keep the servers 95% busy. */
    int needed() {
        int threads = (int) (Pick.REACHED * knee());
        while (sample(threads, 20_000, new Random(0)).rate() < Pick.REACHED * servers) {
            threads++;
        }
        return threads;
    }

    /** Watches for as long as so many tasks take on the plateau, once the start has worn off. */
    Sample sample(int threads, int tasks, Random random) {
        PriorityQueue<Double> arrivals = new PriorityQueue<>();
        random.doubles(threads, 0, 1 + away).forEach(arrivals::add);
        PriorityQueue<Double> serversFree = new PriorityQueue<>(Collections.nCopies(servers, 0.0));
        PriorityQueue<Double> startsToCome = new PriorityQueue<>();
        SummaryStatistics atWork = new SummaryStatistics();
        double start = 5 * (1 + away);
        double length = (double) tasks / servers;
        int arrived = 0;
        for (double now = start; now < start + length; now += 1.0 / servers) {
            while (arrivals.element() < now) {
                double arrival = arrivals.remove();
                double served = Math.max(arrival, serversFree.remove());
                double done = served + service.time.applyAsDouble(random);
                startsToCome.add(served);
                serversFree.add(done);
                arrivals.add(done + away * random.nextDouble(0.5, 1.5));
                arrived += arrival > start ? 1 : 0;
            }
            while (!startsToCome.isEmpty() && startsToCome.element() < now) {
                startsToCome.remove();
            }
            atWork.addValue(threads - startsToCome.size());
        }
        return new Sample(
                arrived / length, new Headcount(atWork.getMean(), atWork.getPopulationVariance()), CpuUse.UNSEEN);
    }
}
