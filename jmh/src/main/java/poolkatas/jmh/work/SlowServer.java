package poolkatas.jmh.work;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Stands in for a database: it echoes each byte after a delay, to any number of loopback connections at once. */
final class SlowServer implements AutoCloseable {

    private static final int BACKLOG = 1024;

    private final ServerSocket listener = new ServerSocket(0, BACKLOG, InetAddress.getLoopbackAddress());
    private final Pause delay;

    SlowServer(Pause delay) throws IOException {
        this.delay = delay;
        Daemons.FACTORY.newThread(this::acceptUntilClosed).start();
    }

    Socket connect() throws IOException {
        Socket socket = new Socket(listener.getInetAddress(), listener.getLocalPort());
        socket.setTcpNoDelay(true);
        return socket;
    }

    private void acceptUntilClosed() {
        try {
            while (true) {
                Socket client = listener.accept();
                Daemons.FACTORY.newThread(() -> serve(client)).start();
            }
        } catch (IOException e) {
            if (!listener.isClosed()) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private void serve(Socket client) {
        try (client) {
            client.setTcpNoDelay(true);
            InputStream requests = client.getInputStream();
            for (int request = requests.read(); request >= 0; request = requests.read()) {
                delay.run();
                client.getOutputStream().write(request);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
