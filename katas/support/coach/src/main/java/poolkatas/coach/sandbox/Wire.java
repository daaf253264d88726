package poolkatas.coach.sandbox;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** The pipes between the command and its child JVM. A message is a kind and some strings. */
final class Wire {

    enum Kind {
        /** To the child: the fields of a {@link Request}. */
        RUN,
        /** How many tests there are. */
        PLANNED,
        /** A test's id, its name, and how many seconds it may take. */
        STARTED,
        PASSED,
        SKIPPED,
        /** The failure's text, and what the test printed. */
        FAILED,
        /** As {@link #FAILED}, but the child had to end itself. */
        RAN_AWAY,
        NOTE,
        /** Whether the child is fit for another run. */
        DONE,
        /** Goodbye. The end of the pipe reads as this too. */
        CLOSED
    }

    record Message(Kind kind, List<String> fields) {
        String field(int index) {
            return fields.get(index);
        }
    }

    private static final int MARK = 0xCAFEF00D;
    // writeUTF takes 65,535 bytes, at up to three for a character.
    private static final int LONGEST_FIELD = 20_000;

    private final DataInputStream in;
    private final DataOutputStream out;

    Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    /** Sends if the other side is still there. If it is not, {@link #receive} will tell. */
    synchronized void send(Kind kind, String... fields) {
        try {
            out.writeInt(MARK);
            out.writeByte(List.of(Kind.values()).indexOf(kind));
            out.writeInt(fields.length);
            for (String field : fields) {
                out.writeUTF(field.length() > LONGEST_FIELD ? field.substring(0, LONGEST_FIELD) + "..." : field);
            }
            out.flush();
        } catch (IOException otherSideIsGone) {
            // Nobody is left to tell.
        }
    }

    /** Waits for a message. Bytes that are not one count as the end of the pipe. */
    Message receive() {
        try {
            if (in.readInt() != MARK) {
                return new Message(Kind.CLOSED, List.of());
            }
            Kind kind = Kind.values()[in.readByte()];
            List<String> fields = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                fields.add(in.readUTF());
            }
            return new Message(kind, fields);
        } catch (IOException e) {
            return new Message(Kind.CLOSED, List.of());
        }
    }
}
