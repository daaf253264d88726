package poolkatas.spring;

/** The outside world, to {@link Mailer}. The application's context has a bean of this type. */
@FunctionalInterface
public interface MailServer {

    /** Blocks until the mail is delivered, or throws. */
    void deliver(String address);
}
