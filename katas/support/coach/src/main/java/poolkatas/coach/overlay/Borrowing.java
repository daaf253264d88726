package poolkatas.coach.overlay;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import poolkatas.coach.build.Disk;
import poolkatas.course.Kata;

/** Finds answers that have another class do the work. It reads class files, so a comment or an import is no use. */
public final class Borrowing {

    private Borrowing() {}

    /** The entries of the kata's {@code borrowed} list that the overlay uses and has not written itself. */
    public static List<String> in(Overlay overlay, Kata kata) {
        Mentions mentions = new Mentions();
        for (Path file : Disk.filesUnder(overlay.folder())) {
            if (file.toString().endsWith(".class")) {
                new ClassReader(Disk.unchecked(() -> Files.readAllBytes(file)))
                        .accept(new ClassRemapper(new ClassWriter(0), mentions), 0);
            }
        }
        return Stream.concat(kata.borrowed().stream(), kata.helpers().stream())
                .filter(entry -> mentions.names.contains(dotted(entry)) && !overlay.defines(entry))
                .toList();
    }

    private static String dotted(String name) {
        return name.replace('/', '.').replace('$', '.');
    }

    /** A remapper is shown every name in a class. This one changes none. */
    private static final class Mentions extends Remapper {

        final Set<String> names = new HashSet<>();

        Mentions() {
            super(Opcodes.ASM9);
        }

        @Override
        public String map(String type) {
            names.add(dotted(type));
            return type;
        }

        @Override
        public String mapMethodName(String owner, String name, String descriptor) {
            names.add(dotted(owner) + "#" + name);
            return name;
        }

        @Override
        public Object mapValue(Object constant) {
            // As in Class.forName.
            if (constant instanceof String text) {
                names.add(dotted(text));
            }
            return super.mapValue(constant);
        }
    }
}
