package poolkatas.coach.overlay;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreeScanner;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import poolkatas.coach.build.Disk;

/**
 * A file of a submission, known by what it says and not by where it lies.
 *
 * @param classes the full names of its top-level classes
 * @param mentions the full names that the names in its code could stand for
 */
record SubmittedFile(Path file, Source source, List<String> classes, Set<String> mentions, boolean broken) {

    static SubmittedFile read(Path file) {
        String text = Disk.read(file);
        Javac.Parsed parsed = Javac.parse(Source.of("Submitted.java", text));
        CompilationUnitTree tree = parsed.tree();
        String prefix = tree.getPackageName() == null ? "" : tree.getPackageName() + ".";
        List<ClassTree> types = tree.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast)
                .toList();
        // Upload forms rename files, and javac insists that a public class lie in a file of its name.
        String name = types.stream()
                .filter(type -> type.getModifiers().getFlags().contains(Modifier.PUBLIC))
                .findFirst()
                .or(() -> types.stream().findFirst())
                .map(type -> type.getSimpleName().toString())
                .orElse("Submitted");
        String path = (prefix + name).replaceAll("[<>]", "").replace('.', '/') + ".java";
        return new SubmittedFile(
                file,
                new Source(path, file.toString(), text),
                types.stream().map(type -> prefix + type.getSimpleName()).toList(),
                mentions(tree, prefix),
                parsed.broken());
    }

    boolean isNamedAfter(String className) {
        return file.endsWith(className.substring(className.lastIndexOf('.') + 1) + ".java");
    }

    private static Set<String> mentions(CompilationUnitTree tree, String ownPackage) {
        Set<String> prefixes = new HashSet<>(Set.of(ownPackage));
        Set<String> simpleNames = new HashSet<>();
        Set<String> mentions = new HashSet<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
                simpleNames.add(name.getName().toString());
                return null;
            }

            @Override
            public @Nullable Void visitMemberSelect(MemberSelectTree name, @Nullable Void unused) {
                if (name.getIdentifier().contentEquals("*")) {
                    prefixes.add(name.getExpression() + ".");
                } else {
                    mentions.add(name.toString());
                }
                return super.visitMemberSelect(name, null);
            }
        }.scan(tree, null);
        prefixes.forEach(prefix -> simpleNames.forEach(name -> mentions.add(prefix + name)));
        return mentions;
    }
}
