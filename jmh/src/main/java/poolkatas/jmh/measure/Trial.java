package poolkatas.jmh.measure;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import poolkatas.jmh.work.JobSpec;

/**
 * One benchmark with one value for each parameter.
 *
 * @param overlay a folder of classes to put ahead of this jar in the trial's forks
 */
public record Trial(
        Class<?> benchmark,
        Schedule schedule,
        Map<String, String> params,
        @Nullable Path overlay) {

    public static Trial of(Class<?> benchmark, Schedule schedule) {
        return new Trial(benchmark, schedule, Map.of(), null);
    }

    public Trial with(String param, Object value) {
        // JMH ignores a parameter that it does not know, and would measure the default instead.
        if (fields().noneMatch(field -> field.getName().equals(param))) {
            throw new IllegalArgumentException(benchmark.getSimpleName() + " has no parameter " + param);
        }
        Map<String, String> more = new LinkedHashMap<>(params);
        more.put(param, value.toString());
        return new Trial(benchmark, schedule, more, overlay);
    }

    // A parameter is a field of the benchmark, or of a state that one of its methods asks for.
    private Stream<Field> fields() {
        Stream<Class<?>> states =
                Arrays.stream(benchmark.getMethods()).flatMap(method -> Arrays.stream(method.getParameterTypes()));
        return Stream.concat(Stream.of(benchmark), states).flatMap(type -> Arrays.stream(type.getFields()));
    }

    /** Adds the parameters that name a job. */
    public Trial running(JobSpec job) {
        return with("rounds", job.rounds())
                .with("waitMicros", job.waitMicros())
                .with("className", job.className())
                .with("classPath", job.classPath());
    }

    public Trial overlaidBy(Path classes) {
        return new Trial(benchmark, schedule, params, classes);
    }

    public String describe() {
        return benchmark.getSimpleName().replace("Benchmark", "") + " " + params;
    }

    Trial on(Schedule other) {
        return new Trial(benchmark, other, params, overlay);
    }
}
