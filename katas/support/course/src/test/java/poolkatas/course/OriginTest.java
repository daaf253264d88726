package poolkatas.course;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OriginTest {

    private static final List<String> CLASSES = List.of("p.A");

    @TempDir
    private Path root;

    @BeforeEach
    void writeClassFolders() throws IOException {
        for (String file : List.of(
                "reference/poolkatas/reference.txt", "reference/p/A.class", "mine/p/A.class", "renamed/p/B.class")) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.createFile(root.resolve(file));
        }
    }

    @Test
    void anOverlayInFrontIsTheLearners() throws IOException {
        try (URLClassLoader loader = loader("mine", "reference")) {
            Origin.LEARNER.check(loader, CLASSES);
            assertThatIllegalStateException().isThrownBy(() -> Origin.REFERENCE.check(loader, CLASSES));
        }
    }

    @Test
    void anOverlayThatLacksTheClassOrComesSecondIsNot() throws IOException {
        try (URLClassLoader lacking = loader("renamed", "reference");
                URLClassLoader second = loader("reference", "mine")) {
            for (ClassLoader loader : List.of(lacking, second)) {
                Origin.REFERENCE.check(loader, CLASSES);
                assertThatIllegalStateException()
                        .isThrownBy(() -> Origin.LEARNER.check(loader, CLASSES))
                        .withMessageContaining("p.A");
            }
        }
    }

    private URLClassLoader loader(String first, String second) throws IOException {
        return new URLClassLoader(
                new URL[] {
                    root.resolve(first).toUri().toURL(),
                    root.resolve(second).toUri().toURL()
                },
                null);
    }
}
