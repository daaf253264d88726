package poolkatas.testkit.race.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import poolkatas.testkit.race.runtime.Site;
import poolkatas.testkit.race.runtime.Site.Kind;

/** Puts a probe before each instruction of a method that another thread could notice. */
final class SiteRewriter {

    /** What each array store takes, in the order of the opcodes from IASTORE. */
    private static final Type[] STORED = {
        Type.INT_TYPE,
        Type.LONG_TYPE,
        Type.FLOAT_TYPE,
        Type.DOUBLE_TYPE,
        Type.getObjectType(Calls.OBJECT),
        Type.INT_TYPE,
        Type.INT_TYPE,
        Type.INT_TYPE
    };

    private final ClassNode type;
    private final MethodNode method;
    private final Hierarchy hierarchy;
    private final RaceLoader loader;
    private int line;
    private int sites;
    private boolean hasCalledOut;

    // A constructor may not pass "this" anywhere before super(). Each "new" owes one constructor call of its own.
    private int constructorCallsOwed;

    SiteRewriter(ClassNode type, MethodNode method, Hierarchy hierarchy, RaceLoader loader) {
        this.type = type;
        this.method = method;
        this.hierarchy = hierarchy;
        this.loader = loader;
        constructorCallsOwed = method.name.equals("<init>") ? 1 : 0;
    }

    void addProbes() {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (opcode == Opcodes.NEW && constructorCallsOwed > 0) {
                constructorCallsOwed++;
            } else if (MonitorRewriter.entersMonitor(instruction)) {
                probe(instruction, "step", site(Kind.SYNC, "synchronized", false));
            } else if (instruction instanceof FieldInsnNode field) {
                probeField(field);
            } else if (instruction instanceof MethodInsnNode call) {
                probeCall(call);
            } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
                access(instruction, copyArrayAndIndex(), site(Kind.PLAIN, "an array slot", false));
            } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
                Site site = site(Kind.PLAIN, "an array slot", true);
                access(instruction, copyArrayAndIndex(), site, STORED[opcode - Opcodes.IASTORE]);
            }
        }
    }

    private void probeField(FieldInsnNode use) {
        Hierarchy.Field field = hierarchy.field(use.owner, use.name);
        int opcode = use.getOpcode();
        if (field == null
                || !loader.isUnderTest(field.owner())
                || (opcode == Opcodes.PUTFIELD && constructorCallsOwed > 0)) {
            return;
        }
        String owner = field.owner().substring(field.owner().lastIndexOf('/') + 1);
        String subject = String.join(".", owner.replace('$', '.'), use.name);
        if ((field.access() & Opcodes.ACC_FINAL) != 0) {
            if (opcode == Opcodes.PUTFIELD && hasCalledOut) {
                probe(use, "finalField", site(Kind.VOLATILE, subject, true));
            }
            return;
        }
        Site site = site(
                (field.access() & Opcodes.ACC_VOLATILE) != 0 ? Kind.VOLATILE : Kind.PLAIN,
                subject,
                opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC);
        if (opcode == Opcodes.GETFIELD) {
            access(use, ownerAndSlot(new InsnNode(Opcodes.DUP), field.slot()), site);
        } else if (opcode == Opcodes.PUTFIELD) {
            access(use, ownerAndSlot(new InsnNode(Opcodes.DUP), field.slot()), site, Type.getType(use.desc));
        } else {
            access(use, ownerAndSlot(new LdcInsnNode("static"), field.slot()), site);
        }
    }

    private void probeCall(MethodInsnNode call) {
        if (call.name.equals("<init>") && constructorCallsOwed > 0) {
            constructorCallsOwed--;
        }
        hasCalledOut |= !call.owner.equals(Calls.OBJECT) && !call.owner.equals("java/lang/Record");
        String owner = Redirects.declarer(hierarchy.methodOwner(call.owner, call.name, call.desc), call.name);
        Kind kind = JdkCall.kindOf(owner, call.name, call.getOpcode() == Opcodes.INVOKESTATIC);
        if (kind == Kind.COLLECTION || kind == Kind.ATOMIC) {
            Site site = site(kind, call.name.concat("()"), JdkCall.writes(kind, call.name));
            access(call, ownerAndSlot(new InsnNode(Opcodes.DUP), -1), site, Type.getArgumentTypes(call.desc));
        } else if (kind != null) {
            probe(call, "step", site(kind, call.name.concat("()"), false));
        }
    }

    private void probe(AbstractInsnNode instruction, String probe, Site site) {
        method.instructions.insertBefore(instruction, new LdcInsnNode(site.id()));
        method.instructions.insertBefore(instruction, Calls.probe(probe, "(I)V"));
    }

    // The operands that lie on top of the variable's owner wait in spare locals while the probe runs.
    private void access(AbstractInsnNode instruction, InsnList probe, Site site, Type... operands) {
        probe.add(new LdcInsnNode(site.id()));
        probe.add(Calls.probe("access", "(Ljava/lang/Object;II)V"));
        int local = method.maxLocals;
        for (Type operand : operands) {
            probe.insert(new VarInsnNode(operand.getOpcode(Opcodes.ISTORE), local));
            probe.add(new VarInsnNode(operand.getOpcode(Opcodes.ILOAD), local));
            local += operand.getSize();
        }
        method.instructions.insertBefore(instruction, probe);
    }

    private static InsnList copyArrayAndIndex() {
        InsnList code = new InsnList();
        code.add(new InsnNode(Opcodes.DUP2));
        return code;
    }

    private static InsnList ownerAndSlot(AbstractInsnNode owner, int slot) {
        InsnList code = new InsnList();
        code.add(owner);
        code.add(new LdcInsnNode(slot));
        return code;
    }

    private Site site(Kind kind, String subject, boolean writes) {
        StackTraceElement place =
                new StackTraceElement(type.name.replace('/', '.'), method.name, type.sourceFile, line);
        return Site.of(place, sites++, kind, subject, writes);
    }
}
