package poolkatas.jmh.report;

import java.util.List;

/** Rows of text, each with as many cells as there are headings. */
public record Table(List<String> headings, List<List<String>> rows) {}
