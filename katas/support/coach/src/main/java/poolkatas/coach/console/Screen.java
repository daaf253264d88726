package poolkatas.coach.console;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Help.Ansi.Style;

/**
 * Where the command writes: results to {@code out}, and all else to {@code err}, so that JSON can be piped.
 *
 * @param terminal whether a person is at the keyboard
 */
public record Screen(PrintWriter out, PrintWriter err, boolean terminal, boolean colour, Path workingFolder) {

    private static final String ERASE_LINE = "\r\033[K";
    private static final String ERASE_SCREEN = "\033[H\033[2J";

    @SuppressWarnings("SystemConsoleNull") // Java 25 went back to null where there is no terminal.
    public static Screen system() {
        Console console = System.console();
        boolean terminal = console != null && console.isTerminal();
        Charset charset = console != null && terminal ? console.charset() : StandardCharsets.UTF_8;
        return new Screen(
                new PrintWriter(System.out, true, charset),
                new PrintWriter(System.err, true, charset),
                terminal,
                terminal && Ansi.AUTO.enabled(),
                Path.of("").toAbsolutePath());
    }

    /** A path as the user would type it from where they are. */
    public String show(Path path) {
        return (path.startsWith(workingFolder) ? workingFolder.relativize(path) : path).toString();
    }

    public void println(String line) {
        out.println(line);
    }

    /** Tells of work on the side, such as a build. */
    public void note(String line) {
        status("");
        err.println(line);
    }

    /** Shows a line that the next one replaces. Only a terminal gets it. */
    public void status(String line) {
        control(ERASE_LINE + line);
    }

    public void clear() {
        control(ERASE_SCREEN);
    }

    private void control(String text) {
        // NO_COLOR is also how people ask for no escape codes at all, and old Windows consoles print them raw.
        if (colour) {
            out.print(text);
            out.flush();
        }
    }

    public String green(String text) {
        return paint(Style.fg_green, text);
    }

    public String red(String text) {
        return paint(Style.fg_red, text);
    }

    public String yellow(String text) {
        return paint(Style.fg_yellow, text);
    }

    public String bold(String text) {
        return paint(Style.bold, text);
    }

    // Not picocli's markup, which would act on an "@|" in a learner's text.
    private String paint(Style style, String text) {
        return colour ? style.on() + text + Style.reset.on() : text;
    }
}
