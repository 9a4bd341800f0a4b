package frogjump;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.io.File;
import java.io.IOException;

/** Finds the native library: on jna.library.path, or else in the jar, or else on the system. */
final class Loader {
    /** Not a literal of its own, which a shader that relocates this package would rewrite too. */
    private static final String NAME = "libfrogjump".substring("lib".length());

    private static final String FILE_NAME = System.mapLibraryName(NAME);

    private Loader() {}

    static NativeLibrary find() {
        try {
            return isOnLibraryPath() ? fromLibraryPath() : bundledOrInstalled();
        } catch (NoClassDefFoundError cause) {
            throw failure("JNA cannot start. It needs its jar on the class path, and a runtime with"
                + " the module java.logging.", cause);
        } catch (LinkageError cause) {
            throw failure("JNA cannot start.", cause.getCause() == null ? cause : cause.getCause());
        }
    }

    private static IllegalStateException failure(String advice, Throwable cause) {
        return new IllegalStateException(advice + " The cause: " + cause, cause);
    }

    private static NativeLibrary fromLibraryPath() {
        try {
            return NativeLibrary.getInstance(NAME);
        } catch (UnsatisfiedLinkError cause) {
            throw failure(FILE_NAME + " cannot be loaded from -Djna.library.path.", cause);
        }
    }

    private static boolean isOnLibraryPath() {
        for (String path : System.getProperty("jna.library.path", "").split(File.pathSeparator)) {
            // JNA skips an empty entry, but from JDK 25 on it would list the current folder.
            if (path.isEmpty()) {
                continue;
            }
            // JNA also takes a name with a version after it.
            String[] found = new File(path).list((directory, name) -> name.startsWith(FILE_NAME));
            if (found != null && found.length > 0) {
                return true;
            }
        }
        return false;
    }

    /** JNA alone would prefer an installed library, which may be older than the jar. */
    private static NativeLibrary bundledOrInstalled() {
        try {
            File bundled = Native.extractFromResourcePath(NAME, Loader.class.getClassLoader());
            // There is no file if -Djna.nounpack=true forbids a copy.
            if (bundled == null) {
                return installed(new IOException("-Djna.nounpack=true forbids a copy"));
            }
            try {
                return NativeLibrary.getInstance(bundled.getAbsolutePath());
            } finally {
                // A copy goes at once, since the JVM may halt. Windows refuses while it is loaded.
                boolean isCopy = !bundled.getName().equals(FILE_NAME);
                if (isCopy) {
                    bundled.delete();
                }
            }
        } catch (IOException | UnsatisfiedLinkError whyNotTheJars) {
            return installed(whyNotTheJars);
        }
    }

    private static NativeLibrary installed(Throwable whyNotTheJars) {
        try {
            return NativeLibrary.getInstance(NAME);
        } catch (LinkageError whyNotInstalled) {
            IllegalStateException failure = failure(FILE_NAME + " cannot be loaded for "
                    + Platform.RESOURCE_PREFIX + ". If the folder into which JNA unpacks it is"
                    + " mounted noexec, name another with -Djna.tmpdir=DIR."
                    + " If the jar has no library for this machine, or may not unpack it, install"
                    + " one with `make install`, or point to its folder with"
                    + " -Djna.library.path=DIR.",
                whyNotTheJars);
            failure.addSuppressed(whyNotInstalled);
            throw failure;
        }
    }
}
