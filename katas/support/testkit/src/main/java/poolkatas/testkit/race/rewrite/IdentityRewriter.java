package poolkatas.testkit.race.rewrite;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Gives threads and other objects a hash code that is the same in every run, so that schedules replay. */
final class IdentityRewriter {

    private static final String FIELD = "race$hash";

    private IdentityRewriter() {}

    static void rewrite(ClassNode type) {
        if (Calls.THREAD.equals(type.superName)) {
            type.superName = Calls.MODEL_THREAD;
        }
        boolean root = Calls.OBJECT.equals(type.superName)
                || "java/util/concurrent/locks/AbstractOwnableSynchronizer".equals(type.superName);
        if (root && (type.access & Opcodes.ACC_INTERFACE) == 0 && !declaresHashCode(type)) {
            addHashCode(type);
        }
    }

    private static boolean declaresHashCode(ClassNode type) {
        for (MethodNode method : type.methods) {
            if (method.name.equals("hashCode") && method.desc.equals("()I")) {
                return true;
            }
        }
        return false;
    }

    // return hash = Probes.identityHash(hash);
    private static void addHashCode(ClassNode type) {
        type.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC, FIELD, "I", null, null);
        MethodVisitor code = type.visitMethod(Opcodes.ACC_PUBLIC, "hashCode", "()I", null, null);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitInsn(Opcodes.DUP);
        code.visitFieldInsn(Opcodes.GETFIELD, type.name, FIELD, "I");
        Calls.probe("identityHash", "(I)I").accept(code);
        code.visitInsn(Opcodes.DUP_X1);
        code.visitFieldInsn(Opcodes.PUTFIELD, type.name, FIELD, "I");
        code.visitInsn(Opcodes.IRETURN);
    }
}
