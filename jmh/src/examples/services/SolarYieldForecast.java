import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Fetches the cloud forecast for a roof and adds up the energy its panels should yield over four weeks. Durations are
 * steady. The weather service takes any number of callers, so the cores limit throughput, but only once enough threads
 * overlap their waits.
 */
public final class SolarYieldForecast implements Callable<Double> {
    private static final Duration WEATHER_LOOKUP = Duration.ofMillis(27);
    private static final int DAYS = 28;
    private static final int MINUTES_PER_DAY = 24 * 60;
    private static final double PEAK_KILOWATTS = 6.4;
    private static final double AXIAL_TILT = Math.toRadians(23.44);

    public SolarYieldForecast() {}

    @Override
    public Double call() {
        try {
            Thread.sleep(WEATHER_LOOKUP);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return Double.NaN;
        }
        ThreadLocalRandom random = ThreadLocalRandom.current();
        double latitude = Math.toRadians(random.nextDouble(45, 50));
        int firstDay = random.nextInt(120, 150);
        double kilowattHours = 0;
        for (int day = firstDay; day < firstDay + DAYS; day++) {
            double cloudCover = random.nextDouble();
            kilowattHours += clearSkyYield(latitude, day) * (1 - 0.75 * cloudCover);
        }
        return kilowattHours;
    }

    private static double clearSkyYield(double latitude, int dayOfYear) {
        double declination = AXIAL_TILT * Math.sin(Math.TAU * (dayOfYear - 81) / 365);
        double seasonalOffset = Math.sin(latitude) * Math.sin(declination);
        double dailySwing = Math.cos(latitude) * Math.cos(declination);
        double kilowattMinutes = 0;
        for (int minute = 0; minute < MINUTES_PER_DAY; minute++) {
            double hourAngle = Math.TAU * minute / MINUTES_PER_DAY - Math.PI;
            double sunHeight = seasonalOffset + dailySwing * Math.cos(hourAngle);
            if (sunHeight > 0) {
                // A low sun shines through more air, so less of its light reaches the panels.
                double transmitted = Math.pow(0.7, Math.pow(1 / sunHeight, 0.678));
                kilowattMinutes += PEAK_KILOWATTS * sunHeight * transmitted;
            }
        }
        return kilowattMinutes / 60;
    }
}
