package poolkatas.spring;

import java.util.List;
import org.springframework.context.ApplicationContext;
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
    public void send(String address) {
        throw new UnsupportedOperationException("TODO: write Mailer.send");
    }

    /** Does what a call of {@link #send} for each address would: the mails go side by side, and fail one by one. */
    public void sendAll(List<String> addresses) {
        throw new UnsupportedOperationException("TODO: write Mailer.sendAll");
    }
}
