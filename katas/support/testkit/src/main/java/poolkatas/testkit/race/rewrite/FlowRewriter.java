package poolkatas.testkit.race.rewrite;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Marks the places where code could keep the turn, outlive its run or slip away from the scheduler. */
final class FlowRewriter {

    private FlowRewriter() {}

    static void rewrite(MethodNode method) {
        InsnList code = method.instructions;
        boolean initialiser = method.name.equals("<clinit>");
        Set<LabelNode> passed = new HashSet<>();
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
            } else if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
                code.insertBefore(jump, Calls.probe("lap"));
            } else if (instruction instanceof MethodInsnNode call && JdkCall.escapes(call)) {
                String type = call.owner.substring(call.owner.lastIndexOf('/') + 1);
                code.insertBefore(call, new LdcInsnNode(call.name.equals("<init>") ? type : type + "." + call.name));
                code.insertBefore(call, Calls.probe("escape", "(Ljava/lang/String;)V"));
            } else if (initialiser && Calls.isReturn(instruction.getOpcode())) {
                code.insertBefore(instruction, Calls.probe("exitClassInitialiser"));
            }
        }
        if (initialiser) {
            code.insert(Calls.probe("enterClassInitialiser"));
        }
        // A finally block has no type. It rethrows anyway, and often guards its own first instruction.
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (block.type != null) {
                code.insertBefore(firstInstruction(block.handler), Calls.probe("caught"));
            }
        }
    }

    private static AbstractInsnNode firstInstruction(LabelNode label) {
        AbstractInsnNode node = label;
        while (node.getOpcode() < 0) {
            node = node.getNext();
        }
        return node;
    }
}
