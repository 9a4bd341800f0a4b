package frogjump;

import com.sun.jna.IntegerType;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.ptr.ByReference;

/** The declarations of frogjump.h. They are mapped directly, which is JNA's quickest way. */
final class CApi {
    static final int OK = 0;
    static final int NULL = 1;
    static final int EMPTY = 2;
    static final int UNSORTED = 3;
    static final int NO_MEMORY = 7;
    static final int ROUTE_START = 12;
    static final int ROUTE_END = 15;
    static final int COUNT_OVERFLOW = 16;
    static final int MAX_LAST_JUMP = 92681;

    private static volatile boolean isLoaded;

    private CApi() {}

    /** Loads on first use: a failure in a static initialiser would lose its message next time. */
    static void load() {
        if (!isLoaded) {
            loadOnce();
        }
    }

    private static synchronized void loadOnce() {
        if (!isLoaded) {
            Native.register(CApi.class, Loader.find());
            isLoaded = true;
        }
    }

    // A C bool is one byte, and JNA's boolean is four, so flags are bytes.

    static native int frog_check(int[] stones, Size len, Options options, byte[] crosses);

    static native int frog_reachable(int[] stones, Size len, Options options, byte[] reachable);

    static native int frog_shortest_route(int[] stones, Size len, Options options, int[] route,
        Size capacity, SizeByReference routeLen);

    static native int frog_route_counts(int[] stones, Size len, Options options, long[] counts);

    static native int frog_validate_route(int[] stones, Size len, Options options, int[] route,
        Size routeLen, SizeByReference badIndex);

    static native String frog_status_message(int status);

    /** size_t. */
    public static final class Size extends IntegerType {
        private static final long serialVersionUID = 1;
        private static final long LARGEST = Native.SIZE_T_SIZE == 4 ? 0xFFFF_FFFFL : Long.MAX_VALUE;

        public Size() {
            this(0);
        }

        /** Where size_t has 32 bits, a larger value becomes SIZE_MAX. */
        Size(long value) {
            super(Native.SIZE_T_SIZE, Math.min(value, LARGEST), true);
        }
    }

    /** size_t *, for a length or an index. */
    public static final class SizeByReference extends ByReference {
        public SizeByReference() {
            super(Native.SIZE_T_SIZE);
        }

        int value() {
            return Native.SIZE_T_SIZE == 4 ? getPointer().getInt(0) : (int) getPointer().getLong(0);
        }
    }

    /** frog_options. */
    @Structure.FieldOrder({"size", "maxBytes", "progress", "context", "lastJump"})
    public static final class Options extends Structure {
        public Size size;
        public Size maxBytes;
        public Pointer progress;
        public Pointer context;
        public Size lastJump;

        Options(long maxBytes, int lastJump) {
            this.size = new Size(size());
            this.maxBytes = new Size(maxBytes);
            this.lastJump = new Size(lastJump);
            // The library only reads it, so it is written once, and threads can share it.
            write();
            setAutoSynch(false);
        }
    }
}
