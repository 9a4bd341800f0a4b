package frogjump;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.util.Arrays;

/**
 * An exact, fast Frog Jump solver. Stones must ascend: every method refuses unsorted ones. A
 * repeated position counts once.
 *
 * <p>The frog starts on the first stone and jumps 1. Each later jump is within 1 of the one before,
 * is at least 1, and must land on a stone. It crosses if it can land on the last stone.
 *
 * <p>No stones, or unsorted ones, are an {@link IllegalArgumentException}. Any other failure, such
 * as a lack of native memory, is an {@link IllegalStateException}. All methods are thread-safe.
 */
public final class FrogJump {
    private static final int OK = 0;
    private static final int EMPTY = 2;
    private static final int UNSORTED = 3;

    private static volatile NativeLibrary library;

    private FrogJump() {}

    /**
     * Whether the frog can cross.
     *
     * @param stones ascending positions
     * @return whether it can land on the last stone
     */
    public static boolean canCross(int[] stones) {
        // A C bool is one byte; JNA's boolean is four.
        byte[] crosses = new byte[1];
        check(call("frog_check", stones, size(stones.length), null, crosses), stones);
        return crosses[0] != 0;
    }

    /**
     * Which stones the frog can land on.
     *
     * @param stones ascending positions
     * @return a flag for each stone
     */
    public static boolean[] reachable(int[] stones) {
        byte[] bytes = new byte[stones.length];
        check(call("frog_reachable", stones, size(stones.length), null, bytes), stones);
        boolean[] flags = new boolean[bytes.length];
        for (int i = 0; i < flags.length; i++) {
            flags[i] = bytes[i] != 0;
        }
        return flags;
    }

    /**
     * A route with the fewest jumps, found within 1 GiB of native memory.
     *
     * @param stones ascending positions
     * @return the positions along it, both ends included; empty if there is none
     */
    public static int[] shortestRoute(int[] stones) {
        return shortestRoute(stones, 0);
    }

    /**
     * A route with the fewest jumps, found within a limit on native memory.
     *
     * @param stones ascending positions
     * @param maxBytes the most that the solver may hold at once; 0 is 1 GiB
     * @return the positions along it, both ends included; empty if there is none
     */
    public static int[] shortestRoute(int[] stones, long maxBytes) {
        if (maxBytes < 0) {
            throw new IllegalArgumentException("maxBytes must not be negative, but is " + maxBytes);
        }
        // frog_options is four words: its size, the limit, and two pointers that stay NULL.
        Object options = sizes(4L * Native.SIZE_T_SIZE, maxBytes, 0, 0);
        Object len = size(stones.length);
        Object routeLen = sizes(0);
        int[] route = new int[stones.length];
        check(call("frog_shortest_route", stones, len, options, route, len, routeLen), stones);
        return Arrays.copyOf(route, first(routeLen));
    }

    private static void check(int status, int[] stones) {
        if (status == OK) {
            return;
        }
        String message =
            library().getFunction("frog_status_message").invokeString(new Object[] {status}, false);
        if (status == UNSORTED) {
            Object badIndex = sizes(0);
            call("frog_validate", stones, size(stones.length), badIndex);
            int bad = first(badIndex);
            message +=
                " (stones[" + bad + "] = " + stones[bad] + " comes after " + stones[bad - 1] + ")";
        }
        if (status == EMPTY || status == UNSORTED) {
            throw new IllegalArgumentException(message);
        }
        throw new IllegalStateException(message);
    }

    private static int call(String function, Object... arguments) {
        return library().getFunction(function).invokeInt(arguments);
    }

    /** Loads on first use: a failure in a static initialiser would lose its message next time. */
    private static NativeLibrary library() {
        if (library == null) {
            try {
                library = NativeLibrary.getInstance("frogjump");
            } catch (UnsatisfiedLinkError cause) {
                throw new IllegalStateException(System.mapLibraryName("frogjump")
                        + " cannot be loaded. Install it with `make install`,"
                        + " or point to its directory with -Djna.library.path=DIR",
                    cause);
            }
        }
        return library;
    }

    /** A size_t argument. */
    private static Object size(int value) {
        return Native.SIZE_T_SIZE == 8 ? (Object) Long.valueOf(value)
                                       : (Object) Integer.valueOf(value);
    }

    /** An array of size_t. Where that has 32 bits, a larger value becomes SIZE_MAX. */
    private static Object sizes(long... values) {
        if (Native.SIZE_T_SIZE == 8) {
            return values;
        }
        return Arrays.stream(values)
            .mapToInt(value -> (int) Math.min(value, 0xFFFF_FFFFL))
            .toArray();
    }

    private static int first(Object sizes) {
        return sizes instanceof long[] ? (int) ((long[]) sizes)[0] : ((int[]) sizes)[0];
    }
}
