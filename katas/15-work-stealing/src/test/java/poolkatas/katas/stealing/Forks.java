package poolkatas.katas.stealing;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import poolkatas.stealing.ForkTask;

/** Tasks for the tests, and the two classic recursions. */
final class Forks {

    private static final int LEAF_SIZE = 100;

    private Forks() {}

    static <V> ForkTask<V> giving(Supplier<V> body) {
        return new ForkTask<>() {
            @Override
            protected V compute() {
                return body.get();
            }
        };
    }

    static ForkTask<Object> doing(Runnable body) {
        return giving(() -> {
            body.run();
            return null;
        });
    }

    /** Adds up the numbers from {@code from} to just below {@code to}. */
    static long sum(int from, int to, Runnable atEachLeaf) {
        if (to - from <= LEAF_SIZE) {
            atEachLeaf.run();
            return LongStream.range(from, to).sum();
        }
        int middle = (from + to) >>> 1;
        ForkTask<Long> left = giving(() -> sum(from, middle, atEachLeaf)).fork();
        return sum(middle, to, atEachLeaf) + left.join();
    }

    /** Forks both halves and joins the older first, so the task that it waits for is not at the owner's end. */
    static int[] mergeSort(int[] numbers, Runnable atEachLeaf) {
        if (numbers.length <= LEAF_SIZE) {
            atEachLeaf.run();
            return Arrays.stream(numbers).sorted().toArray();
        }
        int[] front = Arrays.copyOfRange(numbers, 0, numbers.length / 2);
        int[] back = Arrays.copyOfRange(numbers, front.length, numbers.length);
        ForkTask<int[]> left = giving(() -> mergeSort(front, atEachLeaf)).fork();
        ForkTask<int[]> right = giving(() -> mergeSort(back, atEachLeaf)).fork();
        return merge(left.join(), right.join());
    }

    private static int[] merge(int[] left, int[] right) {
        int[] merged = new int[left.length + right.length];
        int fromLeft = 0;
        int fromRight = 0;
        for (int i = 0; i < merged.length; i++) {
            boolean takeLeft =
                    fromRight == right.length || (fromLeft < left.length && left[fromLeft] <= right[fromRight]);
            merged[i] = takeLeft ? left[fromLeft++] : right[fromRight++];
        }
        return merged;
    }
}
