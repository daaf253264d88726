package poolkatas.jmh.report;

import java.util.List;

/**
 * Everything that one run has to say.
 *
 * @param name also names the run's files
 */
public record Report(String name, String question, List<Section> sections) {}
