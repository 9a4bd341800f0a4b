import frogjump.FrogJump;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Prints what each call throws when Java's heap has room, but JNA cannot copy an array. */
public final class NoNativeMemory {
    /** More than the 64 MiB that glibc keeps in reserve for each thread. */
    private static final int STONES = 20_000_000;
    private static final long SPARE_BYTES = 32 << 20;

    private NoNativeMemory() {}

    private static void limitThisProcess() throws Exception {
        String size = Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("VmSize:")).findFirst().orElseThrow();
        long limit = 1024 * Long.parseLong(size.replaceAll("\\D", "")) + SPARE_BYTES;
        new ProcessBuilder("prlimit", "--pid=" + ProcessHandle.current().pid(), "--as=" + limit)
            .inheritIO().start().waitFor();
    }

    public static void main(String[] args) throws Exception {
        int[] stones = IntStream.range(0, STONES).toArray();
        List<Runnable> calls = List.of(() -> FrogJump.canCross(stones),
            () -> FrogJump.reachable(stones), () -> FrogJump.shortestRoute(stones),
            () -> FrogJump.routeCounts(stones), () -> FrogJump.validateRoute(new int[1], stones));
        FrogJump.canCross(new int[1]);
        limitThisProcess();
        for (Runnable call : calls) {
            try {
                call.run();
                System.out.println("an answer");
            } catch (RuntimeException thrown) {
                System.out.println(thrown);
            }
        }
    }
}
