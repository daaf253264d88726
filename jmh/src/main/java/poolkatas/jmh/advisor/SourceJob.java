package poolkatas.jmh.advisor;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles the user's one source file into a folder that lasts as long as this JVM. */
final class SourceJob {

    private static final String EXTENSION = ".java";

    private SourceJob() {}

    /** The folder, and the full name of the class that the file is named after. */
    record Compiled(Path classes, String className) {}

    /** The message holds the compiler's own. */
    static final class CompileException extends RuntimeException {
        private static final long serialVersionUID = 1;

        CompileException(String message) {
            super(message);
        }
    }

    static Compiled compile(Path source, String classPath) throws IOException {
        if (!Files.isRegularFile(source) || !source.toString().endsWith(EXTENSION)) {
            throw new IllegalArgumentException("--source needs a .java file, and " + source + " is none.");
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IllegalArgumentException("--source needs a JDK, and this Java has no compiler.");
        }
        Path classes = Files.createTempDirectory("kata-size");
        StringWriter messages = new StringWriter();
        List<String> options = List.of("-d", classes.toString(), "-classpath", classPath, "-proc:none");
        boolean compiled = compiler.getTask(messages, null, null, options, null, List.of(unit(source)))
                .call();
        List<Path> files = deletedOnExit(classes);
        if (!compiled) {
            throw new CompileException(source + " does not compile:" + System.lineSeparator() + messages);
        }
        String fileName = source.getFileName().toString();
        String simpleName = fileName.substring(0, fileName.length() - EXTENSION.length());
        return files.stream()
                .filter(file -> file.endsWith(simpleName + ".class"))
                .map(file -> classes.relativize(file.resolveSibling(simpleName)))
                .map(name -> name.toString().replace(classes.getFileSystem().getSeparator(), "."))
                .findFirst()
                .map(name -> new Compiled(classes, name))
                .orElseThrow(() -> new IllegalArgumentException(source + " has no class named " + simpleName + "."));
    }

    private static JavaFileObject unit(Path source) throws IOException {
        // Windows editors may start a file with a byte order mark, which javac takes for an illegal character.
        String text = new String(Files.readAllBytes(source), StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "");
        return new SimpleJavaFileObject(source.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }

    // The JVM deletes in reverse order, so each folder is empty by its turn.
    private static List<Path> deletedOnExit(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            List<Path> files = tree.toList();
            files.forEach(file -> file.toFile().deleteOnExit());
            return files;
        }
    }
}
