package poolkatas.testkit.race.rewrite;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Remapper;
import poolkatas.testkit.race.runtime.JdkInternals;
import poolkatas.testkit.race.runtime.OwnedLock;
import poolkatas.testkit.race.runtime.Parking;

/**
 * Renames the JDK classes that can block. Without an agent nobody may redefine a {@code java.*} class, but anybody may
 * load the running JDK's bytecode under another name, and so have its real locks and queues park in our scheduler.
 */
final class JdkCopies extends Remapper {

    static final String PREFIX = "explored/";
    static final String COLLECTIONS = "java/util/Collections";

    private static final Set<String> COPIED = Stream.of(
                    in(
                            "java/util/concurrent/locks/",
                            "AbstractQueuedSynchronizer AbstractQueuedLongSynchronizer ReentrantLock"
                                    + " ReentrantReadWriteLock StampedLock"),
                    in(
                            "java/util/concurrent/",
                            "Semaphore CountDownLatch CyclicBarrier Phaser Exchanger Helpers"
                                    + " ArrayBlockingQueue LinkedBlockingQueue LinkedBlockingDeque DelayQueue"
                                    + " PriorityBlockingQueue SynchronousQueue LinkedTransferQueue"
                                    + " FutureTask CompletableFuture CompletionStage ExecutorCompletionService"
                                    + " AbstractExecutorService ThreadPoolExecutor ScheduledThreadPoolExecutor"
                                    + " RejectedExecutionHandler Executors"),
                    in("java/util/", "Vector Stack"),
                    in("jdk/internal/invoke/", "MhUtil"))
            .flatMap(names -> names)
            .collect(Collectors.toSet());

    private static final Map<String, Class<?>> STAND_INS = Map.of(
            "java/util/concurrent/locks/LockSupport", Parking.class,
            "java/util/concurrent/locks/AbstractOwnableSynchronizer", OwnedLock.class,
            "jdk/internal/misc/Unsafe", JdkInternals.Memory.class,
            "jdk/internal/vm/SharedThreadContainer", JdkInternals.Container.class);

    private final boolean insideCollections;

    /** Collections is copied for its synchronized wrappers alone, so only the copy itself sees it renamed. */
    JdkCopies(String rewrittenClass) {
        super(Opcodes.ASM9);
        insideCollections = outermost(rewrittenClass).equals(COLLECTIONS);
    }

    private static Stream<String> in(String folder, String names) {
        return Stream.of(names.split(" ", -1)).map(folder::concat);
    }

    static String outermost(String name) {
        int dollar = name.indexOf('$');
        return dollar < 0 ? name : name.substring(0, dollar);
    }

    @Override
    public String map(String name) {
        Class<?> standIn = STAND_INS.get(name);
        if (standIn != null) {
            return Type.getInternalName(standIn);
        }
        String outer = outermost(name);
        return COPIED.contains(outer) || (insideCollections && outer.equals(COLLECTIONS)) ? PREFIX.concat(name) : name;
    }
}
