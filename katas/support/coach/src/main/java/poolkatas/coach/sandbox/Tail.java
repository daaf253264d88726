package poolkatas.coach.sandbox;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Counts what is written to it and keeps only the end, so that endless output needs no endless memory. */
final class Tail extends OutputStream {

    private static final int LINES_SHOWN = 15;

    private final byte[] ring = new byte[2048];
    private long written;

    @Override
    public synchronized void write(int value) {
        ring[(int) (written++ % ring.length)] = (byte) value;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            ring[(int) (written++ % ring.length)] = bytes[i];
        }
    }

    synchronized long written() {
        return written;
    }

    synchronized void reset() {
        written = 0;
    }

    synchronized String text() {
        byte[] kept = new byte[(int) Math.min(written, ring.length)];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = ring[(int) ((written - kept.length + i) % ring.length)];
        }
        List<String> lines = new String(kept, StandardCharsets.UTF_8).lines().toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size()));
    }
}
