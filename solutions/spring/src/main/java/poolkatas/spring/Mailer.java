package poolkatas.spring;

import java.util.List;
import org.springframework.context.ApplicationContext;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

/** Sends mail in the background, on {@code mailExecutor}. */
@Service
public class Mailer {

    private final MailServer server;
    private final ApplicationContext context;

    /** Spring supplies the arguments, so ask for any bean that you need. */
    public Mailer(MailServer server, ApplicationContext context) {
        this.server = server;
        this.context = context;
    }

    /** Returns at once, and has the mail delivered. A failure goes to {@link Incidents}. */
    @Async("mailExecutor")
    public void send(String address) {
        server.deliver(address);
    }

    /** Does what a call of {@link #send} for each address would: the mails go side by side, and fail one by one. */
    public void sendAll(List<String> addresses) {
        // The bean is a proxy that hands calls to the pool. "this" is the plain object behind it.
        Mailer bean = context.getBean(Mailer.class);
        addresses.forEach(bean::send);
    }
}
