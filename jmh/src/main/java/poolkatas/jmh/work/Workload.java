package poolkatas.jmh.work;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalInt;

/** The built-in tasks, from pure computing to nearly pure waiting. */
public enum Workload {
    CPU_BOUND("CPU-bound", 500, 0, 0),
    HALF_AND_HALF("Half computing, half waiting", 1000, 1, 0),
    MOSTLY_WAITING("Mostly waiting", 500, 2, 0),
    IO_BOUND("IO-bound", 200, 5, 0),
    FEW_CONNECTIONS("IO-bound behind 8 connections", 200, 5, 8);

    private final String title;
    private final int computeMicros;
    private final int serverMillis;
    private final int connections;

    Workload(String title, int computeMicros, int serverMillis, int connections) {
        this.title = title;
        this.computeMicros = computeMicros;
        this.serverMillis = serverMillis;
        this.connections = connections;
    }

    public String title() {
        return title;
    }

    /** How many calls may be under way at once, if there is a limit. */
    public OptionalInt connections() {
        return connections == 0 ? OptionalInt.empty() : OptionalInt.of(connections);
    }

    /** Starts the server, if the workload calls one. Closing the job stops it. */
    public Job open() throws IOException {
        Computation computation = Computation.aboutMicros(computeMicros);
        return serverMillis == 0
                ? computation
                : new ServerCall(
                        computation,
                        Duration.ofMillis(serverMillis),
                        connections().orElse(Integer.MAX_VALUE));
    }
}
