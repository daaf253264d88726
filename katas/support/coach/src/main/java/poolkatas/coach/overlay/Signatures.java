package poolkatas.coach.overlay;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.Toolchain;

/** Compares two versions of a class from the outside. It loads them, but runs none of their code. */
final class Signatures {

    private Signatures() {}

    /** Whether code that was compiled against the reference's class would compile and link with the overlay's. */
    static boolean match(String className, List<Path> overlaid, List<Path> reference) {
        ClassLoader jdk = ClassLoader.getPlatformClassLoader();
        return Disk.unchecked(() -> {
            try (URLClassLoader actual = Toolchain.loader(overlaid, jdk);
                    URLClassLoader expected = Toolchain.loader(reference, jdk)) {
                return match(actual.loadClass(className), expected.loadClass(className));
            } catch (ClassNotFoundException | LinkageError e) {
                return false;
            }
        });
    }

    private static boolean match(Class<?> actual, Class<?> expected) {
        List<Executable> offered =
                Stream.concat(declared(actual), Stream.of(actual.getMethods())).toList();
        return header(actual).equals(header(expected))
                && Stream.of(expected.getInterfaces()).allMatch(type -> isA(actual, type.getName()))
                && declared(expected).allMatch(wanted -> offered.stream().anyMatch(it -> standsIn(it, wanted)));
    }

    private static List<Integer> header(Class<?> type) {
        return List.of(type.getModifiers() & (Modifier.PUBLIC | Modifier.ABSTRACT), type.getTypeParameters().length);
    }

    private static boolean isA(Class<?> type, String name) {
        return type.getName().equals(name)
                || Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                        .anyMatch(parent -> isA(parent, name));
    }

    private static Stream<Executable> declared(Class<?> type) {
        return Stream.<Executable>concat(
                        Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> !member.isSynthetic() && !Modifier.isPrivate(member.getModifiers()));
    }

    private static boolean standsIn(Executable actual, Executable expected) {
        return actual.getName().equals(expected.getName())
                && (Modifier.isPublic(actual.getModifiers()) || access(actual) == access(expected))
                && shape(actual).equals(shape(expected));
    }

    private static int access(Executable member) {
        return member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED);
    }

    // As text, because the two loaders have a class each for every name.
    private static List<Object> shape(Executable member) {
        return List.of(
                Modifier.isStatic(member.getModifiers()),
                member instanceof Method method ? method.getReturnType().getName() : "",
                Arrays.toString(member.getParameterTypes()),
                Arrays.toString(member.getExceptionTypes()));
    }
}
