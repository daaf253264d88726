package poolkatas.jmh.experiments;

import java.util.List;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.report.Section;

/** One question, answered by measurement. {@link BenchCommand} lists them all. */
interface Experiment {

    /** The word after {@code kata bench}. */
    String name();

    String question();

    /** Measures, and draws conclusions from nothing but the figures. */
    List<Section> run(Lab lab) throws InterruptedException;
}
