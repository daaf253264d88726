package poolkatas.testkit.race.rewrite;

import java.util.List;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Defines a rewritten copy of each class that the test's own loader can see, the test included. */
public final class RaceLoader extends ClassLoader {

    private static final List<String> SHARED = List.of(
            "javax/",
            "com/sun/",
            "org/junit/",
            "org/opentest4j/",
            "org/assertj/",
            "org/jacoco/",
            "com/intellij/",
            "poolkatas/course/",
            "poolkatas/testkit/race/");

    private static final List<String> TEST_CODE = List.of("poolkatas/katas/", "poolkatas/testkit/");

    private final Hierarchy hierarchy;
    private final String test;

    public RaceLoader(Class<?> testClass) {
        super(testClass.getClassLoader());
        hierarchy = new Hierarchy(testClass.getClassLoader());
        test = JdkCopies.outermost(testClass.getName().replace('.', '/'));
    }

    /** Whether threads can be paused in this class, and its data races count. */
    public boolean isUnderTest(String className) {
        String name = className.replace('.', '/');
        return !name.isEmpty()
                && !name.startsWith(JdkCopies.PREFIX)
                && !isShared(name)
                && !startsWithAny(name, TEST_CODE)
                && !JdkCopies.outermost(name).equals(test);
    }

    private boolean isShared(String name) {
        return Hierarchy.isJdk(name)
                || (startsWithAny(name, SHARED) && !JdkCopies.outermost(name).equals(test));
    }

    private static boolean startsWithAny(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected synchronized Class<?> loadClass(String className, boolean resolve) throws ClassNotFoundException {
        String name = className.replace('.', '/');
        if (isShared(name)) {
            return super.loadClass(className, resolve);
        }
        Class<?> loaded = findLoadedClass(className);
        if (loaded != null) {
            return loaded;
        }
        boolean jdk = name.startsWith(JdkCopies.PREFIX);
        Optional<ClassReader> original = hierarchy.read(jdk ? name.substring(JdkCopies.PREFIX.length()) : name);
        byte[] bytes = rewrite(original.orElseThrow(() -> new ClassNotFoundException(className)), jdk);
        return defineClass(className, bytes, 0, bytes.length);
    }

    private byte[] rewrite(ClassReader original, boolean jdk) {
        ClassNode type = new ClassNode();
        original.accept(type, 0);
        boolean underTest = isUnderTest(type.name);
        for (MethodNode method : type.methods) {
            if (method.instructions.size() == 0) {
                continue;
            }
            MonitorRewriter.lowerSynchronizedMethod(type, method);
            if (underTest) {
                new SiteRewriter(type, method, hierarchy, this).addProbes();
            }
            if (!jdk) {
                FlowRewriter.rewrite(method);
            }
            MonitorRewriter.replaceMonitors(method);
            Redirects.apply(method, hierarchy);
        }
        IdentityRewriter.rewrite(type);
        // No rewrite adds a branch, so the compiler's stack map frames still hold.
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(new ClassRemapper(writer, new JdkCopies(type.name)));
        return writer.toByteArray();
    }
}
