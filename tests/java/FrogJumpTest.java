import frogjump.FrogJump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The Java binding: FrogJumpTest VECTORS_FILE. */
public final class FrogJumpTest {
    private static final List<Consumer<int[]>> FUNCTIONS =
        List.of(FrogJump::canCross, FrogJump::reachable, FrogJump::shortestRoute);

    private FrogJumpTest() {}

    private static void expect(boolean condition, String what) {
        if (!condition) {
            throw new AssertionError(what);
        }
    }

    private static void expectThrown(Class<?> type, String text, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException thrown) {
            expect(
                thrown.getClass() == type && thrown.toString().contains(text), thrown.toString());
            return;
        }
        throw new AssertionError("no " + type + " with " + text);
    }

    private static void expectAllThrow(Class<?> type, String text, int[] stones) {
        FUNCTIONS.forEach(function -> expectThrown(type, text, () -> function.accept(stones)));
    }

    private static void runVector(String line) {
        String[] fields = line.split(" ");
        int[] stones = Arrays.stream(fields).skip(4).mapToInt(Integer::parseInt).toArray();
        int count = Integer.parseInt(fields[2]);
        if (fields[3].equals("unsorted")) {
            String text =
                "stones[" + count + "] = " + stones[count] + " comes after " + stones[count - 1];
            expectAllThrow(IllegalArgumentException.class, text, stones);
            return;
        }
        StringBuilder flags = new StringBuilder();
        for (boolean flag : FrogJump.reachable(stones)) {
            flags.append(flag ? '1' : '0');
        }
        int[] route = FrogJump.shortestRoute(stones);
        expect(FrogJump.canCross(stones) == Boolean.parseBoolean(fields[1]), line);
        expect(fields[3].contentEquals(flags) && route.length == count, line);
        expect(
            Arrays.stream(route).allMatch(stone -> Arrays.binarySearch(stones, stone) >= 0), line);
    }

    public static void main(String[] args) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(args[0]));
        lines.removeIf(line -> line.startsWith("#"));
        expect(lines.size() > 30, "the vectors are missing");
        lines.parallelStream().forEach(FrogJumpTest::runVector);

        expectAllThrow(IllegalArgumentException.class, "no stones", new int[0]);
        expectAllThrow(NullPointerException.class, "", null);
        int[] solid = IntStream.rangeClosed(0, 5050).toArray();
        expectThrown(
            IllegalStateException.class, "max_bytes", () -> FrogJump.shortestRoute(solid, 1));
        expectThrown(
            IllegalArgumentException.class, "negative", () -> FrogJump.shortestRoute(solid, -1));
        // The middle limit would be 1 if it were cut to 32 bits.
        for (long maxBytes : new long[] {0, (1L << 32) + 1, Long.MAX_VALUE}) {
            expect(FrogJump.shortestRoute(solid, maxBytes).length == 101, "a limit of " + maxBytes);
        }
    }
}
