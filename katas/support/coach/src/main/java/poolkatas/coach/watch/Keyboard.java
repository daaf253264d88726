package poolkatas.coach.watch;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;
import poolkatas.coach.build.Threads;

/** Keys as they are pressed, with no need for Enter. Without a terminal they are the characters of standard input. */
public final class Keyboard {

    private static final long READ_MILLIS = 1_000;

    private Keyboard() {}

    /** Starts to listen, until the program ends. The end of the input is no key: a watch in a pipeline goes on. */
    public static BlockingQueue<Character> listen(boolean terminal) {
        BlockingQueue<Character> keys = new LinkedBlockingQueue<>();
        Threads.startDaemon("keyboard", () -> {
            try {
                NonBlockingReader input = terminal
                        ? openTerminal()
                        : NonBlocking.nonBlocking("stdin", new InputStreamReader(System.in, StandardCharsets.UTF_8));
                // A read with no time limit holds a lock that JLine needs to put the terminal back at exit.
                for (int key = input.read(READ_MILLIS); key != NonBlockingReader.EOF; key = input.read(READ_MILLIS)) {
                    if (key != NonBlockingReader.READ_EXPIRED) {
                        keys.add((char) key);
                    }
                }
            } catch (IOException | IllegalStateException inputIsGone) {
                // Saves are still seen, and Ctrl-C still quits.
            }
        });
        return keys;
    }

    private static NonBlockingReader openTerminal() throws IOException {
        Terminal terminal =
                TerminalBuilder.builder().nativeSignals(false).dumb(true).build();
        // Not the whole of raw mode, which would take Ctrl-C away. JLine puts the old mode back at exit.
        Attributes keyByKey = terminal.getAttributes();
        keyByKey.setLocalFlag(LocalFlag.ICANON, false);
        keyByKey.setLocalFlag(LocalFlag.ECHO, false);
        keyByKey.setControlChar(Attributes.ControlChar.VMIN, 1);
        terminal.setAttributes(keyByKey);
        return terminal.reader();
    }
}
