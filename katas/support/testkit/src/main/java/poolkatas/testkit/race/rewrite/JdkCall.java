package poolkatas.testkit.race.rewrite;

import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;
import poolkatas.testkit.race.runtime.Site.Kind;

/** Says which calls into the JDK another thread could notice. */
final class JdkCall {

    private static final Set<String> OF_THREAD =
            Set.of("start", "interrupt", "interrupted", "isInterrupted", "isAlive", "getState", "join", "sleep");

    private static final Pattern COLLECTION = Pattern.compile(
            "java/lang/Iterable|java/util/.*(Collection|List|Set|Map|Queue|Deque|Iterator|Vector|Stack)");

    private static final Pattern CHANGES_COLLECTION =
            Pattern.compile("(add|remove|put|poll|offer|push|pop|clear|set|sort|retain|replace|compute|merge).*");

    private static final Pattern READS_ATOMIC = Pattern.compile("get(Plain|Opaque|Acquire)?|.*Value|sum|length");

    private JdkCall() {}

    /** Null if a pause before this call could change nothing. */
    static @Nullable Kind kindOf(String owner, String name, boolean isStatic) {
        if (name.equals("<init>") || name.equals("newCondition")) {
            return null;
        }
        if (!isStatic && COLLECTION.matcher(owner).matches()) {
            return Kind.COLLECTION;
        }
        return switch (owner) {
            case Calls.OBJECT -> name.equals("wait") ? Kind.WAIT : syncIf(name.startsWith("notify"));
            case Calls.THREAD, Calls.BUILDER -> syncIf(OF_THREAD.contains(name));
            case "java/lang/System" -> syncIf(name.equals("nanoTime") || name.equals("currentTimeMillis"));
            case "java/lang/invoke/VarHandle" -> Kind.HANDLE;
            case "java/util/concurrent/TimeUnit" ->
                name.equals("timedWait") ? Kind.WAIT : syncIf(name.equals("sleep") || name.equals("timedJoin"));
            case "java/util/concurrent/locks/LockSupport" -> name.startsWith("park") ? Kind.WAIT : Kind.SYNC;
            case "java/util/concurrent/locks/Condition" ->
                name.startsWith("await") && !name.equals("awaitUntil") ? Kind.WAIT : Kind.SYNC;
            default -> isStatic ? null : kindInConcurrent(owner);
        };
    }

    private static @Nullable Kind kindInConcurrent(String owner) {
        if (owner.startsWith("java/util/concurrent/atomic/")) {
            return owner.endsWith("Updater") ? Kind.HANDLE : Kind.ATOMIC;
        }
        return syncIf(
                owner.startsWith("java/util/concurrent/") && !owner.endsWith("Exception") && !owner.endsWith("Random"));
    }

    private static @Nullable Kind syncIf(boolean synchronises) {
        return synchronises ? Kind.SYNC : null;
    }

    /** Whether the call hands work to threads that the JDK starts in classes of which there is no copy. */
    static boolean escapes(MethodInsnNode call) {
        return switch (call.owner) {
            case "java/util/Timer", "java/util/concurrent/ForkJoinPool" ->
                call.name.equals("<init>") || call.name.equals("commonPool");
            case "java/util/concurrent/CompletableFuture" ->
                call.name.endsWith("Async") ? !call.desc.contains("/Executor;") : call.name.endsWith("Timeout");
            case Calls.THREAD -> call.name.contains("Virtual");
            case "java/util/concurrent/Executors" -> call.name.contains("ThreadPerTask");
            default -> call.name.startsWith("parallel") && Hierarchy.isJdk(call.owner);
        };
    }

    static boolean writes(Kind kind, String name) {
        return kind == Kind.COLLECTION
                ? CHANGES_COLLECTION.matcher(name).matches()
                : !READS_ATOMIC.matcher(name).matches();
    }
}
