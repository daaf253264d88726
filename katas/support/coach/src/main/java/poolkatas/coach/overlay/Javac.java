package poolkatas.coach.overlay;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import poolkatas.coach.build.Disk;

/** The JDK's compiler, run in this JVM, where it stays warm. It runs none of the code that it compiles. */
final class Javac {

    /** What the parser made of a file. It makes something of a broken one too. */
    record Parsed(CompilationUnitTree tree, boolean broken) {}

    private static final int RELEASE = 25;
    private static final int MOST_ERRORS_SHOWN = 5;
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    private Javac() {}

    /** Compiles as the Maven build would, or throws {@link CompileException}. */
    static void compile(List<Source> sources, List<Path> classPath, Path output) {
        if (sources.isEmpty()) {
            return;
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        boolean compiled = Disk.unchecked(() -> {
            try (StandardJavaFileManager files = fileManager()) {
                files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
                files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
                files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
                return task(files, diagnostics, sources).call();
            }
        });
        if (!compiled) {
            throw new CompileException(describe(errors(diagnostics)));
        }
    }

    static Parsed parse(Source source) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        return Disk.unchecked(() -> {
            try (StandardJavaFileManager files = fileManager()) {
                CompilationUnitTree tree = task(files, diagnostics, List.of(source))
                        .parse()
                        .iterator()
                        .next();
                return new Parsed(tree, !errors(diagnostics).isEmpty());
            }
        });
    }

    private static StandardJavaFileManager fileManager() {
        return COMPILER.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    }

    private static JavacTask task(
            StandardJavaFileManager files, DiagnosticCollector<JavaFileObject> diagnostics, List<Source> sources) {
        List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-Xlint:none"));
        // On the floor version itself --release changes nothing, and its tables take a tenth of a second to open.
        if (Runtime.version().feature() > RELEASE) {
            options.addAll(List.of("--release", String.valueOf(RELEASE)));
        }
        List<InMemory> units = sources.stream().map(InMemory::new).toList();
        return (JavacTask) COMPILER.getTask(Writer.nullWriter(), files, diagnostics, options, null, units);
    }

    private static List<String> errors(DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(Object::toString)
                .toList();
    }

    private static String describe(List<String> errors) {
        int hidden = errors.size() - MOST_ERRORS_SHOWN;
        return errors.stream().limit(MOST_ERRORS_SHOWN).collect(Collectors.joining("\n"))
                + (hidden > 0 ? "\n... and " + hidden + " more" : "");
    }

    private static final class InMemory extends SimpleJavaFileObject {

        private final Source source;

        InMemory(Source source) {
            super(Path.of(source.path()).toUri(), Kind.SOURCE);
            this.source = source;
        }

        @Override
        public String getName() {
            return source.location();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.text();
        }
    }
}
