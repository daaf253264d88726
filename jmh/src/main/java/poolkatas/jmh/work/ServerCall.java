package poolkatas.jmh.work;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/** Some computing, then one blocking call to a {@link SlowServer} of its own, through a pool of connections. */
final class ServerCall implements Job {

    private final Computation computation;
    private final SlowServer server;
    private final Semaphore connections;
    private final Deque<Socket> idle = new ConcurrentLinkedDeque<>();

    ServerCall(Computation computation, Duration delay, int maxConnections) throws IOException {
        this.computation = computation;
        server = new SlowServer(new Pause(delay));
        // Fair, or a few threads would pass the connections among themselves while the others starved.
        connections = new Semaphore(maxConnections, true);
    }

    @Override
    public void run() throws IOException, InterruptedException {
        computation.run();
        connections.acquire();
        try {
            Socket reused = idle.poll();
            Socket socket = reused != null ? reused : server.connect();
            socket.getOutputStream().write(1);
            if (socket.getInputStream().read() < 0) {
                throw new EOFException("The server hung up");
            }
            idle.push(socket);
        } finally {
            connections.release();
        }
    }

    @Override
    public void close() {
        try (server) {
            for (Socket socket : idle) {
                socket.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
