package poolkatas.testkit.race.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Turns {@code synchronized} into calls, so that a thread waits for a monitor inside the scheduler. */
final class MonitorRewriter {

    private static final String ENTER_METHOD = "enterMethodMonitor";
    private static final String TAKES_LOCK = "(Ljava/lang/Object;)V";

    private MonitorRewriter() {}

    static boolean entersMonitor(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.MONITORENTER
                || (instruction instanceof MethodInsnNode call && call.name.equals(ENTER_METHOD));
    }

    static void replaceMonitors(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.MONITORENTER) {
                method.instructions.set(instruction, Calls.probe("enterMonitor", TAKES_LOCK));
            } else if (instruction.getOpcode() == Opcodes.MONITOREXIT) {
                method.instructions.set(instruction, Calls.probe("exitMonitor", TAKES_LOCK));
            }
        }
    }

    static void lowerSynchronizedMethod(ClassNode type, MethodNode method) {
        if ((method.access & Opcodes.ACC_SYNCHRONIZED) == 0) {
            return;
        }
        method.access &= ~Opcodes.ACC_SYNCHRONIZED;
        InsnList code = method.instructions;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (Calls.isReturn(instruction.getOpcode())) {
                code.insertBefore(instruction, Calls.probe("exitMethodMonitor"));
            }
        }

        LabelNode body = new LabelNode();
        InsnList entry = firstLineOf(code);
        boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
        entry.add(isStatic ? new LdcInsnNode(Type.getObjectType(type.name)) : new VarInsnNode(Opcodes.ALOAD, 0));
        entry.add(Calls.probe(ENTER_METHOD, TAKES_LOCK));
        entry.add(body);
        code.insert(entry);

        LabelNode handler = new LabelNode();
        code.add(handler);
        code.add(new FrameNode(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        code.add(Calls.probe("exitMethodMonitor"));
        code.add(new InsnNode(Opcodes.ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(body, handler, handler, null));
    }

    private static InsnList firstLineOf(InsnList code) {
        InsnList line = new InsnList();
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof LineNumberNode first) {
                LabelNode start = new LabelNode();
                line.add(start);
                line.add(new LineNumberNode(first.line, start));
                break;
            }
        }
        return line;
    }
}
