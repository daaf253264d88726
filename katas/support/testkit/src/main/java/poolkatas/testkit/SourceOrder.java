package poolkatas.testkit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.MethodDescriptor;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Runs tests in the order a reader meets them: inherited ones first, then top to bottom. */
final class SourceOrder implements MethodOrderer {

    private final Map<Class<?>, ClassNode> classFiles = new HashMap<>();

    @Override
    public void orderMethods(MethodOrdererContext context) {
        Comparator<Method> order = Comparator.<Method>comparingInt(method -> depth(method.getDeclaringClass()))
                .thenComparingInt(this::position);
        context.getMethodDescriptors().sort(Comparator.comparing(MethodDescriptor::getMethod, order));
    }

    private static int depth(Class<?> type) {
        return type.getSuperclass() == null ? 0 : 1 + depth(type.getSuperclass());
    }

    // Reflection returns methods in no particular order, but the class file keeps the source's.
    private int position(Method method) {
        return classFiles.computeIfAbsent(method.getDeclaringClass(), SourceOrder::read).methods.stream()
                .map(node -> node.name)
                .toList()
                .indexOf(method.getName());
    }

    private static ClassNode read(Class<?> type) {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            ClassNode node = new ClassNode();
            new ClassReader(in).accept(node, ClassReader.SKIP_CODE);
            return node;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
