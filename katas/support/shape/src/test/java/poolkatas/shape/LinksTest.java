package poolkatas.shape;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import poolkatas.course.Kata;

/** Every link to a file of the project leads to that file, and to the heading that it names. */
class LinksTest {

    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .extensions(List.of(HeadingAnchorExtension.create()))
            .build();

    static Stream<Path> pages() {
        List<Path> lessons = Tree.COURSE.katas().stream().map(Kata::lesson).toList();
        return Stream.of(Tree.in(""), Tree.in("docs"), Tree.in("solutions"), lessons)
                .flatMap(List::stream)
                .filter(file -> file.toString().endsWith(".md"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        for (URI link : linksIn(page)) {
            if (link.isAbsolute()) {
                continue;
            }
            Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
            assertThat(inReferenceIfLearners(target.normalize()))
                    .as("%s in %s", link, page)
                    .exists();
            if (link.getFragment() != null) {
                assertThat(HTML.render(parse(target)).contains(" id=\"" + link.getFragment() + "\""))
                        .as("whether %s in %s names a heading", link, page)
                        .isTrue();
            }
        }
    }

    // A learner who deletes their file must not turn the root build red. Its skeleton would be made from this one.
    private static Path inReferenceIfLearners(Path target) {
        for (Kata kata : Tree.COURSE.katas()) {
            for (String source : kata.sourcePaths()) {
                if (target.startsWith(kata.learnerSources())
                        && kata.learnerSources().resolve(source).startsWith(target)) {
                    return Tree.COURSE.referenceSource(source);
                }
            }
        }
        return target;
    }

    private static List<URI> linksIn(Path page) throws IOException {
        List<URI> links = new ArrayList<>();
        parse(page).accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                links.add(URI.create(link.getDestination()));
            }

            @Override
            public void visit(Image image) {
                links.add(URI.create(image.getDestination()));
            }
        });
        return links;
    }

    private static Node parse(Path page) throws IOException {
        return Parser.builder().build().parse(Files.readString(page));
    }
}
