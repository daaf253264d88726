package poolkatas.testkit.race.rewrite;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the class that declares a member. It reads class files, because loading one while defining another fails. */
final class Hierarchy {

    /** @param slot a number of this field's own */
    record Field(String owner, int access, int slot) {}

    private final ClassLoader source;
    private final Map<String, Optional<ClassNode>> outlines = new HashMap<>();
    private final Map<FieldNode, Field> fields = new HashMap<>();

    Hierarchy(ClassLoader source) {
        this.source = source;
    }

    static boolean isJdk(String name) {
        return name.startsWith("java/") || name.startsWith("jdk/") || name.startsWith("sun/");
    }

    Optional<ClassReader> read(String name) {
        try (InputStream in = source.getResourceAsStream(name.concat(".class"))) {
            return in == null ? Optional.empty() : Optional.of(new ClassReader(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Null for a field of the JDK or of an interface. */
    @Nullable
    Field field(String owner, String name) {
        for (ClassNode type = outline(owner); type != null; type = outline(type.superName)) {
            for (FieldNode field : type.fields) {
                if (field.name.equals(name)) {
                    Field found = new Field(type.name, field.access, fields.size());
                    return fields.computeIfAbsent(field, key -> found);
                }
            }
        }
        return null;
    }

    /** The class outside the JDK that declares the method, or else the JDK class through which it is inherited. */
    String methodOwner(String owner, String name, String descriptor) {
        String current = owner;
        for (ClassNode type = outline(current); type != null; type = outline(current)) {
            for (MethodNode method : type.methods) {
                if (method.name.equals(name) && method.desc.equals(descriptor)) {
                    return current;
                }
            }
            current = type.superName;
        }
        return current;
    }

    private @Nullable ClassNode outline(String name) {
        if (isJdk(name) || name.startsWith("[")) {
            return null;
        }
        return outlines.computeIfAbsent(name, key -> read(key).map(Hierarchy::outline))
                .orElse(null);
    }

    private static ClassNode outline(ClassReader reader) {
        ClassNode node = new ClassNode();
        reader.accept(node, ClassReader.SKIP_CODE);
        return node;
    }
}
