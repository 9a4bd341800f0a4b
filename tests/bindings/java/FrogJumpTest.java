import frogjump.FrogJump;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The Java binding: FrogJumpTest VECTORS_FILE. */
public final class FrogJumpTest {
    private static final List<Consumer<int[]>> FUNCTIONS =
        List.of(FrogJump::canCross, FrogJump::reachable, FrogJump::shortestRoute,
            FrogJump::saturatingRouteCounts, FrogJump::routeCounts,
            stones -> FrogJump.validateRoute(stones, new int[0]));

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

    private static String digits(boolean[] flags) {
        StringBuilder digits = new StringBuilder();
        for (boolean flag : flags) {
            digits.append(flag ? '1' : '0');
        }
        return digits.toString();
    }

    private static Stream<String> items(String field) {
        return Arrays.stream(field.split(",")).filter(item -> !item.equals("-"));
    }

    private static void runVector(String line) {
        String[] fields = line.split(" ");
        FrogJump.Options options = new FrogJump.Options().lastJump(Integer.parseInt(fields[1]));
        int[] stones = items(fields[2]).mapToInt(Integer::parseInt).toArray();
        if (fields[3].equals("unsorted")) {
            int at = Integer.parseInt(fields[4]);
            String text = "stones[" + at + "] = " + stones[at] + " comes after " + stones[at - 1];
            expectAllThrow(IllegalArgumentException.class, text, stones);
            return;
        }
        int routeLen = Integer.parseInt(fields[4]);
        expect(FrogJump.canCross(stones, options) == routeLen > 0, line);
        expect(fields[3].equals(digits(FrogJump.reachable(stones, options))), line);
        int[] shortest = FrogJump.shortestRoute(stones, options);
        expect(shortest.length == routeLen, line);
        expect(Arrays.stream(shortest).allMatch(at -> Arrays.binarySearch(stones, at) >= 0), line);

        BigInteger most = BigInteger.valueOf(Long.MAX_VALUE);
        long[] counts =
            items(fields[5]).map(BigInteger::new).mapToLong(n -> n.min(most).longValue()).toArray();
        expect(Arrays.equals(FrogJump.saturatingRouteCounts(stones, options), counts), line);
        if (items(fields[5]).map(BigInteger::new).allMatch(count -> count.compareTo(most) <= 0)) {
            expect(Arrays.equals(FrogJump.routeCounts(stones, options), counts), line);
        } else {
            expectThrown(ArithmeticException.class, "saturatingRouteCounts",
                () -> FrogJump.routeCounts(stones, options));
        }

        int[] route = items(fields[6]).mapToInt(Integer::parseInt).toArray();
        try {
            FrogJump.validateRoute(stones, route, options);
            expect(fields[7].equals("ok"), line);
        } catch (FrogJump.BadRouteException bad) {
            String text = fields[7].equals("end") ? "stops short" : fields[7];
            expect(bad.getMessage().contains(text), line);
            expect(bad.fault().name().equalsIgnoreCase(fields[7]), line);
            expect(bad.index() == Integer.parseInt(fields[8]), line);
        }
    }

    private static void runVectors(String path) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(path));
        lines.removeIf(line -> line.startsWith("#"));
        expect(lines.size() > 50, "the vectors are missing");
        lines.parallelStream().forEach(FrogJumpTest::runVector);
    }

    private static int[] routeWithin(int[] stones, long maxBytes) {
        return FrogJump.shortestRoute(stones, new FrogJump.Options().maxBytes(maxBytes));
    }

    private static void options() {
        FrogJump.Options defaults = new FrogJump.Options();
        FrogJump.Options running = defaults.lastJump(5);
        int[] stones = {0, 5};
        expect(!FrogJump.canCross(stones, defaults), "options are immutable");
        expect(FrogJump.canCross(stones, running.maxBytes(1 << 20)), "the last jump is kept");
        expectThrown(IllegalStateException.class, "max_bytes",
            () -> FrogJump.routeCounts(stones, defaults.maxBytes(1).lastJump(5)));
        for (int lastJump : new int[] {-1, 92682}) {
            expectThrown(
                IllegalArgumentException.class, "92681", () -> defaults.lastJump(lastJump));
        }
        expect(IntStream.range(0, 9999).parallel().allMatch(i -> FrogJump.canCross(stones, running)),
            "threads can share options");
    }

    /** JNA writes arrays back after a call, which must not undo this thread's own writes. */
    private static void writesFromAnotherThread() {
        // Solid ground, gaps of 40, 39, ... 1, and then room to speed up for a last gap of up to 7.
        int[] stones = IntStream.range(0, 5000).toArray();
        int last = stones.length - 1;
        int brakingEnds = last - 30;
        for (int at = brakingEnds - 40; at <= last; at++) {
            stones[at] = stones[at - 1] + Math.max(brakingEnds - at, 1);
        }
        int bank = stones[last];
        for (int further = 0; further < 7; further++) {
            stones[last] = bank + further;
            expect(FrogJump.canCross(stones), "there is a route");
            // Only a route that needs a search takes any heap.
            expectThrown(IllegalStateException.class, "max_bytes", () -> routeWithin(stones, 1));
        }
        CompletableFuture<Void> calls = CompletableFuture.runAsync(() -> {
            for (int round = 0; round < 20; round++) {
                FUNCTIONS.subList(0, 4).forEach(function -> function.accept(stones));
                expectThrown(FrogJump.BadRouteException.class, "water",
                    () -> FrogJump.validateRoute(new int[] {0}, stones));
            }
        });
        for (int write = 0; !calls.isDone(); write++) {
            stones[last] = bank + write % 7;
            LockSupport.parkNanos(50_000);
            expect(stones[last] == bank + write % 7, "a write was lost");
        }
        calls.join();
    }

    public static void main(String[] args) throws IOException {
        runVectors(args[0]);
        expect(FrogJump.routeCounts(IntStream.range(0, 88).toArray())[0] > 0, "88 stones fit");
        expectThrown(ArithmeticException.class, "too many routes",
            () -> FrogJump.routeCounts(IntStream.range(0, 89).toArray()));
        options();
        writesFromAnotherThread();

        expectAllThrow(IllegalArgumentException.class, "no stones", new int[0]);
        expectAllThrow(NullPointerException.class, "", null);
        // A choice of jumps, and then every third position. Solid ground would need no memory.
        int[] forked = IntStream.rangeClosed(0, 297).filter(at -> at < 3 || at % 3 == 0).toArray();
        expectThrown(IllegalStateException.class, "max_bytes", () -> routeWithin(forked, 1));
        expectThrown(IllegalArgumentException.class, "negative", () -> routeWithin(forked, -1));
        // The middle limit would be 1 if it were cut to 32 bits.
        for (long maxBytes : new long[] {0, (1L << 32) + 1, Long.MAX_VALUE}) {
            expect(routeWithin(forked, maxBytes).length == 101, "a limit of " + maxBytes);
        }
    }
}
