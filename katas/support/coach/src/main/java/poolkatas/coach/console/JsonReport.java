package poolkatas.coach.console;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import poolkatas.coach.sandbox.Outcome;
import poolkatas.coach.sandbox.Outcome.Failure;
import poolkatas.coach.verdict.Together;
import poolkatas.coach.verdict.Verdict;

/** Tells a program of a verdict. docs/grading.md describes the fields. */
public final class JsonReport {

    private JsonReport() {}

    public static JsonObject of(Verdict verdict, boolean strict) {
        Outcome outcome = verdict.outcome();
        JsonObject json = new JsonObject();
        json.addProperty("kata", verdict.kata().id());
        json.addProperty("verdict", verdict.status().label());
        json.addProperty("ok", verdict.passes(strict));
        json.addProperty("tests", outcome.total());
        json.addProperty("testsPassed", outcome.passed());
        json.addProperty("testsSkipped", outcome.skipped());
        json.addProperty("testsRemaining", outcome.remaining());
        JsonArray failures = new JsonArray();
        outcome.failures().forEach(failure -> failures.add(of(failure, verdict)));
        json.add("failures", failures);
        if (!verdict.problem().isEmpty()) {
            json.addProperty("message", verdict.problem());
        }
        if (!verdict.borrowed().isEmpty()) {
            json.add("borrowed", strings(verdict.borrowed()));
        }
        return json;
    }

    public static JsonArray of(List<Verdict> verdicts, boolean strict) {
        JsonArray array = new JsonArray();
        verdicts.forEach(verdict -> array.add(of(verdict, strict)));
        return array;
    }

    public static JsonObject of(Together.Result result, boolean strict) {
        JsonObject json = new JsonObject();
        json.addProperty("ok", result.suites().stream().allMatch(verdict -> verdict.passes(strict)));
        json.add("parts", strings(result.parts()));
        json.add("suites", of(result.suites(), strict));
        return json;
    }

    private static JsonArray strings(List<String> strings) {
        JsonArray array = new JsonArray();
        strings.forEach(array::add);
        return array;
    }

    private static JsonObject of(Failure failure, Verdict verdict) {
        JsonObject json = new JsonObject();
        json.addProperty("test", failure.test());
        json.addProperty("name", failure.name());
        json.addProperty("message", failure.message());
        json.addProperty("output", failure.output());
        verdict.placeIn(failure.message()).ifPresent(place -> {
            json.addProperty("file", place.file());
            json.addProperty("line", place.line());
        });
        return json;
    }
}
