package poolkatas.jmh.report;

import java.util.List;

/**
 * Figures, and what follows from them.
 *
 * @param listings text to copy, shown as it is
 */
public record Section(
        String title, List<Table> tables, List<Chart> charts, List<String> conclusions, List<String> listings) {

    public Section(String title, Table table, List<Chart> charts, List<String> conclusions) {
        this(title, List.of(table), charts, conclusions, List.of());
    }

    public static Section ofText(String title, List<String> conclusions) {
        return new Section(title, List.of(), List.of(), conclusions, List.of());
    }
}
