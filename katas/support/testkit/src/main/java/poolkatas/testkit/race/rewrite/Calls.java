package poolkatas.testkit.race.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import poolkatas.testkit.race.runtime.ModelThread;
import poolkatas.testkit.race.runtime.Probes;

/** The names and instructions that the rewriters share. */
final class Calls {

    static final String OBJECT = "java/lang/Object";
    static final String THREAD = "java/lang/Thread";
    static final String BUILDER = "java/lang/Thread$Builder";
    static final String MODEL_THREAD = Type.getInternalName(ModelThread.class);

    private Calls() {}

    static MethodInsnNode probe(String name) {
        return probe(name, "()V");
    }

    static MethodInsnNode probe(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Probes.class), name, descriptor);
    }

    static boolean isReturn(int opcode) {
        return opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
    }
}
