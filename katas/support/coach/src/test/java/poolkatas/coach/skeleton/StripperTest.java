package poolkatas.coach.skeleton;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StripperTest {

    private static final String REFERENCE = """
            package p;

            import java.io.IOException;
            import java.util.List;
            import java.util.concurrent.locks.Lock;
            import spring.Async;

            /** A box, which needs no Lock. */
            public class Box extends Base {

                // Why the size is kept,
                // at length.
                private final int size; // 😀 beside it

                /** The design. */
                private Lock lock;

                static {
                    load();
                }

                /** Makes one. */
                public Box(int size) {
                    super(size);
                    this.size = size;
                }

                /** @throws IOException always */
                @Async
                @SuppressWarnings("unchecked")
                public synchronized void put(
                        List<String> items) {
                    // How it works.
                    lock.lock();
                }

                // A trick.
                private void helper() {}

                private static class Node {}

                record Pair(int left) {
                    Pair {
                        check(left);
                    }
                }
            }
            """;

    @Test
    void keepsTheContractAndTheGivenMembersAndNothingElse() {
        String skeleton = new Stripper(List.of("Box.size"), List.of("Async")).strip("Box.java", REFERENCE);

        assertThat(skeleton).isEqualTo("""
                package p;

                import java.io.IOException;
                import java.util.List;

                /** A box, which needs no Lock. */
                public class Box extends Base {

                    // Why the size is kept,
                    // at length.
                    private final int size; // 😀 beside it

                    /** Makes one. */
                    public Box(int size) {
                        super(size);
                        throw new UnsupportedOperationException("TODO: write the Box constructor");
                    }

                    /** @throws IOException always */
                    public void put(
                            List<String> items) {
                        throw new UnsupportedOperationException("TODO: write Box.put");
                    }

                    record Pair(int left) {
                        Pair {
                            throw new UnsupportedOperationException("TODO: write the Pair constructor");
                        }
                    }
                }
                """);
    }

    @Test
    void aGivenMethodKeepsItsCommentsAndImports() {
        String skeleton =
                new Stripper(List.of("Box.put", "Box.lock", "Box.Node"), List.of()).strip("Box.java", REFERENCE);

        assertThat(skeleton).contains("// How it works.", "synchronized", "locks.Lock;", "spring.Async;", "class Node");
    }

    @Test
    void tellsOfGivenMembersThatDoNotExist() {
        Stripper stripper = new Stripper(List.of("Box.Box", "Box.take"), List.of());

        stripper.strip("Box.java", REFERENCE);

        assertThat(stripper.unseen()).containsExactly("Box.take");
    }
}
