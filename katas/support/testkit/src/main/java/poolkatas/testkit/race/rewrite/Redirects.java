package poolkatas.testkit.race.rewrite;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import poolkatas.testkit.race.runtime.BuilderHooks;
import poolkatas.testkit.race.runtime.JdkInternals;
import poolkatas.testkit.race.runtime.SystemHooks;
import poolkatas.testkit.race.runtime.ThreadHooks;
import poolkatas.testkit.race.runtime.WaitHooks;

/**
 * Sends calls of JDK methods to their hooks. A hook is a public static method of the same name, which takes the
 * receiver, if there is one, as its first argument.
 */
final class Redirects {

    private static final String CONDITION = "java/util/concurrent/locks/Condition";
    private static final String SYSTEM = "java/lang/System";

    private static final List<String> HOOKED = List.of(
            Calls.OBJECT,
            Calls.THREAD,
            Calls.BUILDER,
            CONDITION,
            SYSTEM,
            "java/lang/Math",
            "java/lang/ThreadLocal",
            "java/lang/Throwable",
            "java/time/Instant",
            "java/util/concurrent/ForkJoinPool",
            "java/util/concurrent/ForkJoinWorkerThread",
            "java/util/concurrent/ThreadLocalRandom",
            "java/util/concurrent/TimeUnit",
            "jdk/internal/util/ArraysSupport");

    private static final Map<String, Handle> HOOKS = hooksOf(
            List.of(ThreadHooks.class, BuilderHooks.class, WaitHooks.class, SystemHooks.class, JdkInternals.class));

    private Redirects() {}

    private static Map<String, Handle> hooksOf(List<Class<?>> classes) {
        Map<String, Handle> hooks = new HashMap<>();
        for (Class<?> type : classes) {
            for (Method method : type.getMethods()) {
                if (Modifier.isStatic(method.getModifiers())) {
                    String descriptor = Type.getMethodDescriptor(method);
                    String owner = Type.getInternalName(type);
                    hooks.put(
                            method.getName().concat(descriptor),
                            new Handle(Opcodes.H_INVOKESTATIC, owner, method.getName(), descriptor, false));
                }
            }
        }
        return hooks;
    }

    static void apply(MethodNode method, Hierarchy hierarchy) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call) {
                redirect(call, hierarchy);
                if (call.owner.equals("java/util/Date") && call.name.equals("<init>") && call.desc.equals("()V")) {
                    method.instructions.insertBefore(call, systemHook("currentTimeMillis", "()J"));
                    call.desc = "(J)V";
                }
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                redirect(lambda, hierarchy);
            } else if (instruction instanceof TypeInsnNode type
                    && type.getOpcode() == Opcodes.NEW
                    && type.desc.equals(Calls.THREAD)) {
                type.desc = Calls.MODEL_THREAD;
            } else if (instruction instanceof FieldInsnNode field
                    && field.owner.equals(SYSTEM)
                    && !field.name.equals("in")) {
                method.instructions.set(field, systemHook(field.name, "()".concat(field.desc)));
            }
        }
    }

    private static MethodInsnNode systemHook(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(SystemHooks.class), name, descriptor);
    }

    private static void redirect(MethodInsnNode call, Hierarchy hierarchy) {
        boolean special = call.getOpcode() == Opcodes.INVOKESPECIAL;
        Handle hook = hookFor(call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC, hierarchy);
        // super.get() must not become a virtual call again. The hooked methods of Thread and Object are final.
        if (hook != null && (!special || call.owner.equals(Calls.THREAD) || call.owner.equals(Calls.OBJECT))) {
            call.setOpcode(Opcodes.INVOKESTATIC);
            call.owner = hook.getOwner();
            call.desc = hook.getDesc();
            call.itf = false;
        } else if (special && call.owner.equals(Calls.THREAD)) {
            call.owner = Calls.MODEL_THREAD;
        } else if (call.owner.equals(JdkCopies.COLLECTIONS) && call.name.startsWith("synchronized")) {
            call.owner = JdkCopies.PREFIX.concat(call.owner);
        }
    }

    // A method reference, such as Thread::new or lock::notifyAll.
    private static void redirect(InvokeDynamicInsnNode lambda, Hierarchy hierarchy) {
        if (!lambda.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
            return;
        }
        Handle target = (Handle) lambda.bsmArgs[1];
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL && target.getOwner().equals(Calls.THREAD)) {
            lambda.bsmArgs[1] =
                    new Handle(target.getTag(), Calls.MODEL_THREAD, target.getName(), target.getDesc(), false);
            return;
        }
        boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
        Handle hook = hookFor(target.getOwner(), target.getName(), target.getDesc(), isStatic, hierarchy);
        if (hook != null) {
            lambda.bsmArgs[1] = hook;
            if (Type.getArgumentCount(lambda.desc) == 1) {
                // A captured argument of a static method must have exactly the declared type.
                Type receiver = Type.getArgumentTypes(hook.getDesc())[0];
                lambda.desc = Type.getMethodDescriptor(Type.getReturnType(lambda.desc), receiver);
            }
        }
    }

    private static @Nullable Handle hookFor(
            String owner, String name, String descriptor, boolean isStatic, Hierarchy hierarchy) {
        String declarer = declarer(hierarchy.methodOwner(owner, name, descriptor), name);
        if (!HOOKED.contains(declarer)) {
            return null;
        }
        return HOOKS.get(
                isStatic
                        ? name.concat(descriptor)
                        : String.join("", name, "(L", declarer, ";", descriptor.substring(1)));
    }

    // The compiler names the receiver's type in a call, which may be a subtype of the class that has the hook.
    static String declarer(String owner, String name) {
        if (!Hierarchy.isJdk(owner)) {
            return owner;
        }
        return switch (name) {
            case "wait", "notify", "notifyAll" -> Calls.OBJECT;
            case "get", "set" -> owner.equals("java/lang/InheritableThreadLocal") ? "java/lang/ThreadLocal" : owner;
            case "start", "unstarted", "factory" -> owner.startsWith(Calls.BUILDER) ? Calls.BUILDER : owner;
            case "printStackTrace" -> "java/lang/Throwable";
            default -> owner.endsWith("$ConditionObject") && name.startsWith("await") ? CONDITION : owner;
        };
    }
}
