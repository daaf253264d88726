package poolkatas.overflow;

/** The store could not do what it was asked. It may be able to later. */
public final class StoreException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    public StoreException(String message, Throwable cause) {
        super(message, cause);
    }
}
