package poolkatas.jmh.advisor;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import poolkatas.jmh.load.Sample;

/** Every sample as it was taken. Each new one changes the usual {@link CpuCost}, so all are read afresh from here. */
final class Logbook {

    private final Map<Integer, List<Sample>> bySize = new HashMap<>();
    private final List<Map<Integer, Sample>> rounds = new ArrayList<>();
    private final Map<Integer, Entry> glances = new HashMap<>();
    private CpuCost cost = CpuCost.IGNORED;

    /** One sample of a size by itself. */
    record Glance(double throughput, int nearestRound) {}

    private record Entry(Sample sample, int nearestRound) {}

    void addGlance(int threads, Sample sample) {
        glances.put(threads, new Entry(sample, Math.max(0, rounds.size() - 1)));
        add(threads, sample);
        cost = CpuCost.of(bySize);
    }

    void addRounds(List<Map<Integer, Sample>> more) {
        rounds.addAll(more);
        more.forEach(round -> round.forEach(this::add));
        cost = CpuCost.of(bySize);
    }

    private void add(int threads, Sample sample) {
        bySize.computeIfAbsent(threads, _ -> new ArrayList<>()).add(sample);
    }

    /** Whether any throughput has been corrected for the {@link CpuCost}. */
    boolean isCorrected() {
        return !cost.sways().isEmpty();
    }

    Map<Integer, Glance> glances() {
        Map<Integer, Glance> read = new HashMap<>();
        glances.forEach((threads, entry) ->
                read.put(threads, new Glance(cost.rate(threads, entry.sample()), entry.nearestRound())));
        return read;
    }

    Rounds rounds() {
        return new Rounds(rounds.stream().map(this::rates).toList());
    }

    private Map<Integer, Double> rates(Map<Integer, Sample> round) {
        return round.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, size -> cost.rate(size.getKey(), size.getValue())));
    }

    Tally tally() {
        Tally tally = new Tally();
        bySize.forEach((threads, samples) -> samples.forEach(sample -> tally.add(threads, cost.rate(threads, sample))));
        return tally;
    }

    Census census() {
        Census census = new Census();
        bySize.forEach((threads, samples) -> samples.forEach(sample -> census.add(threads, sample.headcount())));
        return census;
    }
}
