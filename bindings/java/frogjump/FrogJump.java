package frogjump;

import frogjump.CApi.Size;
import frogjump.CApi.SizeByReference;
import java.util.Arrays;

/**
 * An exact, fast Frog Jump solver. Stones must ascend: every method refuses unsorted ones. A
 * repeated position counts once.
 *
 * <p>The frog starts on the first stone and jumps 1. Each later jump is within 1 of the one before,
 * is at least 1, and must land on a stone. It crosses if it can land on the last stone.
 *
 * <p>No stones, or unsorted ones, are an {@link IllegalArgumentException}, and so is an option out
 * of range or an illegal route. Too many routes to count in a long are an {@link
 * ArithmeticException}. Any other failure of the library, such as a lack of native memory, is an
 * {@link IllegalStateException}. All methods are thread-safe.
 */
public final class FrogJump {
    private static final Options DEFAULTS = new Options();

    private FrogJump() {}

    /** The settings of a call. It is immutable: each method returns a changed copy. */
    public static final class Options {
        private final int lastJump;
        private final long maxBytes;
        private volatile CApi.Options struct;

        /** The defaults: a first jump of 1, and a memory limit of 1 GiB. */
        public Options() {
            this(0, 0);
        }

        private Options(int lastJump, long maxBytes) {
            this.lastJump = lastJump;
            this.maxBytes = maxBytes;
        }

        /** Null for the defaults, as in C. It is made late, so that Loader meets JNA's failures. */
        private CApi.Options struct() {
            if (struct == null && (lastJump != 0 || maxBytes != 0)) {
                struct = new CApi.Options(maxBytes, lastJump);
            }
            return struct;
        }

        /**
         * Continues a game in progress. Pass only the frog's own stone and those after it.
         *
         * @param lastJump the jump that brought the frog there, up to 92681; the default is 0
         * @return a copy with that setting
         */
        public Options lastJump(int lastJump) {
            if (lastJump < 0 || lastJump > CApi.MAX_LAST_JUMP) {
                throw new IllegalArgumentException(
                    "lastJump must be from 0 to " + CApi.MAX_LAST_JUMP + ", but is " + lastJump);
            }
            return new Options(lastJump, maxBytes);
        }

        /**
         * Limits native memory.
         *
         * @param maxBytes the most that the solver may hold at once; 0 is 1 GiB
         * @return a copy with that setting
         */
        public Options maxBytes(long maxBytes) {
            if (maxBytes < 0) {
                throw new IllegalArgumentException(
                    "maxBytes must not be negative, but is " + maxBytes);
            }
            return new Options(lastJump, maxBytes);
        }
    }

    /** What is wrong with a route. At each index they are looked for in this order. */
    public enum RouteFault {
        /** It is empty, or does not start on the first stone. */
        START,
        /** A position is not a stone. */
        WATER,
        /** A jump is below 1, or not within 1 of the one before, which is 0 by default. */
        JUMP,
        /** It is legal so far, but stops short of the last stone. */
        END
    }

    /** The route given to {@code validateRoute} is at fault, and not the stones. */
    public static final class BadRouteException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        /** See {@link #index}. */
        private final int index;

        /** See {@link #fault}. */
        private final RouteFault fault;

        private BadRouteException(String message, int index, RouteFault fault) {
            super(message);
            this.index = index;
            this.fault = fault;
        }

        /**
         * What is wrong at {@link #index}.
         *
         * @return the kind of the route's first fault
         */
        public RouteFault fault() {
            return fault;
        }

        /**
         * Where the route's first fault is.
         *
         * @return an index in the route; 0 if that is empty
         */
        public int index() {
            return index;
        }
    }

    /**
     * Whether the frog can cross.
     *
     * @param stones ascending positions
     * @return whether it can land on the last stone
     */
    public static boolean canCross(int[] stones) {
        return canCross(stones, DEFAULTS);
    }

    /**
     * Whether the frog can cross.
     *
     * @param stones ascending positions
     * @param options how the frog starts, and a limit on memory
     * @return whether it can land on the last stone
     */
    public static boolean canCross(int[] stones, Options options) {
        int[] copy = forC(stones);
        byte[] crosses = new byte[1];
        check(CApi.frog_check(copy, new Size(copy.length), options.struct(), crosses), copy);
        return crosses[0] != 0;
    }

    /**
     * Which stones the frog can land on.
     *
     * @param stones ascending positions
     * @return a flag for each stone
     */
    public static boolean[] reachable(int[] stones) {
        return reachable(stones, DEFAULTS);
    }

    /**
     * Which stones the frog can land on.
     *
     * @param stones ascending positions
     * @param options how the frog starts, and a limit on memory
     * @return a flag for each stone
     */
    public static boolean[] reachable(int[] stones, Options options) {
        int[] copy = forC(stones);
        byte[] bytes = new byte[copy.length];
        check(CApi.frog_reachable(copy, new Size(copy.length), options.struct(), bytes), copy);
        boolean[] flags = new boolean[bytes.length];
        for (int i = 0; i < flags.length; i++) {
            flags[i] = bytes[i] != 0;
        }
        return flags;
    }

    /**
     * A route with the fewest jumps.
     *
     * @param stones ascending positions
     * @return the positions along it, both ends included; empty if there is none
     */
    public static int[] shortestRoute(int[] stones) {
        return shortestRoute(stones, DEFAULTS);
    }

    /**
     * A route with the fewest jumps.
     *
     * @param stones ascending positions
     * @param options how the frog starts, and a limit on memory
     * @return the positions along it, both ends included; empty if there is none
     */
    public static int[] shortestRoute(int[] stones, Options options) {
        int[] copy = forC(stones);
        Size len = new Size(stones.length);
        SizeByReference routeLen = new SizeByReference();
        int[] route = new int[stones.length];
        check(CApi.frog_shortest_route(copy, len, options.struct(), route, len, routeLen), copy);
        return Arrays.copyOf(route, routeLen.value());
    }

    /**
     * For each stone, how many routes across land on it. The first is the number of routes.
     *
     * @param stones ascending positions
     * @return the exact counts
     * @throws ArithmeticException if they do not fit in a long, as on 89 adjacent stones
     */
    public static long[] routeCounts(int[] stones) {
        return routeCounts(stones, DEFAULTS);
    }

    /**
     * For each stone, how many routes across land on it. The first is the number of routes.
     *
     * @param stones ascending positions
     * @param options how the frog starts, and a limit on memory
     * @return the exact counts
     * @throws ArithmeticException if they do not fit in a long, as on 89 adjacent stones
     */
    public static long[] routeCounts(int[] stones, Options options) {
        long[] counts = unsignedCounts(stones, options);
        // No count is larger than the first.
        if (counts[0] < 0) {
            throw new ArithmeticException("there are too many routes to count in a long;"
                + " saturatingRouteCounts caps each count that does not fit");
        }
        return counts;
    }

    /**
     * Like {@code routeCounts}, but capped. That still finds dead ends, or a unique solution.
     *
     * @param stones ascending positions
     * @return the exact counts, with {@link Long#MAX_VALUE} in place of any that is larger
     */
    public static long[] saturatingRouteCounts(int[] stones) {
        return saturatingRouteCounts(stones, DEFAULTS);
    }

    /**
     * Like {@code routeCounts}, but capped. That still finds dead ends, or a unique solution.
     *
     * @param stones ascending positions
     * @param options how the frog starts, and a limit on memory
     * @return the exact counts, with {@link Long#MAX_VALUE} in place of any that is larger
     */
    public static long[] saturatingRouteCounts(int[] stones, Options options) {
        long[] counts = unsignedCounts(stones, options);
        Arrays.setAll(counts, i -> counts[i] < 0 ? Long.MAX_VALUE : counts[i]);
        return counts;
    }

    /** C's counts are unsigned, so those past Long.MAX_VALUE arrive negative. */
    private static long[] unsignedCounts(int[] stones, Options options) {
        int[] copy = forC(stones);
        long[] counts = new long[stones.length];
        int status = CApi.frog_route_counts(copy, new Size(copy.length), options.struct(), counts);
        if (status != CApi.COUNT_OVERFLOW) {
            check(status, copy);
        }
        return counts;
    }

    /**
     * Checks that a route is a legal crossing.
     *
     * @param stones ascending positions
     * @param route any positions
     * @throws BadRouteException for the route's first fault
     */
    public static void validateRoute(int[] stones, int[] route) {
        validateRoute(stones, route, DEFAULTS);
    }

    /**
     * Checks that a route is a legal crossing.
     *
     * @param stones ascending positions
     * @param route any positions
     * @param options how the frog starts, and a limit on memory
     * @throws BadRouteException for the route's first fault
     */
    public static void validateRoute(int[] stones, int[] route, Options options) {
        int[] copy = forC(stones);
        int[] positions = forC(route);
        SizeByReference badIndex = new SizeByReference();
        int status = CApi.frog_validate_route(copy, new Size(copy.length), options.struct(),
            positions, new Size(route.length), badIndex);
        if (status >= CApi.ROUTE_START && status <= CApi.ROUTE_END) {
            int bad = badIndex.value();
            String place =
                bad < positions.length ? " (route[" + bad + "] = " + positions[bad] + ")" : "";
            // The statuses are in the same order.
            RouteFault fault = RouteFault.values()[status - CApi.ROUTE_START];
            throw new BadRouteException(CApi.frog_status_message(status) + place, bad, fault);
        }
        check(status, copy);
    }

    /**
     * Loads the library, and copies an argument for it. JNA writes each array back after a call,
     * which would undo what another thread has written to the caller's own.
     */
    private static int[] forC(int[] positions) {
        CApi.load();
        return positions.clone();
    }

    private static void check(int status, int[] stones) {
        if (status == CApi.OK) {
            return;
        }
        // No array here is null, but JNA passes NULL for one that it has no memory to copy.
        String message = CApi.frog_status_message(status == CApi.NULL ? CApi.NO_MEMORY : status);
        if (status == CApi.UNSORTED) {
            // frog_validate would need another such copy.
            int bad = 1;
            while (stones[bad] >= stones[bad - 1]) {
                bad++;
            }
            message +=
                " (stones[" + bad + "] = " + stones[bad] + " comes after " + stones[bad - 1] + ")";
        }
        if (status == CApi.EMPTY || status == CApi.UNSORTED) {
            throw new IllegalArgumentException(message);
        }
        throw new IllegalStateException(message);
    }
}
