package poolkatas.jmh.experiments;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.report.Words;

/** Says who won, without crowning anyone for a difference that could be noise. */
final class Ranking {

    private Ranking() {}

    static String of(Map<String, Estimate> contenders, Figure figure) {
        Comparator<Map.Entry<String, Estimate>> ascending =
                Comparator.comparingDouble(contender -> contender.getValue().mean());
        List<Map.Entry<String, Estimate>> ranked = contenders.entrySet().stream()
                .sorted(figure.moreIsBetter() ? ascending.reversed() : ascending)
                .toList();
        Estimate best = ranked.getFirst().getValue();
        List<String> leaders = contenders.entrySet().stream()
                .filter(contender -> contender.getValue().ties(best))
                .map(Map.Entry::getKey)
                .toList();
        Map<String, List<String>> othersByStanding = ranked.stream()
                .filter(contender -> !leaders.contains(contender.getKey()))
                .collect(groupingBy(
                        contender -> compared(contender.getValue(), best, figure),
                        LinkedHashMap::new,
                        mapping(Map.Entry::getKey, toList())));

        StringJoiner sentence = new StringJoiner("; ", "", ".");
        String verdict = leaders.size() == 1 ? " is best, with " : " tie, the best with ";
        sentence.add(Words.list(leaders) + verdict + Words.figure(figure, best.mean()));
        othersByStanding.forEach((standing, names) ->
                sentence.add(Words.list(names) + (names.size() == 1 ? " has " : " have ") + standing));
        return sentence.toString();
    }

    /** How a figure stands to a baseline: "the same", "40% of that" or "3 times that". */
    static String compared(Estimate value, Estimate baseline, Figure figure) {
        if (value.ties(baseline)) {
            return "the same, within the noise";
        }
        // A ratio to next to nothing would be huge and mean nothing.
        if (baseline.mean() <= baseline.error() || value.mean() > 1000 * baseline.mean()) {
            return Words.figure(figure, value.mean());
        }
        double ratio = value.mean() / baseline.mean();
        return ratio < 1 ? Words.percent(ratio) + " of that" : Words.times(ratio) + " that";
    }
}
