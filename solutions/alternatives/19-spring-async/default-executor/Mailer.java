package poolkatas.spring;

import java.util.List;
import org.springframework.context.annotation.Lazy;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

/** Is given its own proxy, lazily. */
@Service
public class Mailer {

    private final MailServer server;
    private final Mailer proxy;

    public Mailer(MailServer server, @Lazy Mailer proxy) {
        this.server = server;
        this.proxy = proxy;
    }

    @Async
    public void send(String address) {
        server.deliver(address);
    }

    public void sendAll(List<String> addresses) {
        for (String address : addresses) {
            proxy.send(address);
        }
    }
}
