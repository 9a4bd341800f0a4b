// Compiling this prints the Rust target for the compiler and its flags, if there is a known one.

#if defined(__x86_64__) && !defined(__ILP32__) || defined(_M_X64) && !defined(_M_ARM64EC)
#define ARCH "x86_64"
#elif defined(__i386__) || defined(_M_IX86)
#define ARCH "i686"
#elif defined(__AARCH64EL__) && !defined(__ILP32__) || defined(_M_ARM64)
#define ARCH "aarch64"
#elif defined(__ARMEL__) && __ARM_ARCH >= 7
#define ARCH "armv7"
#elif defined(__ARMEL__) && __ARM_ARCH == 6
#define ARCH "arm"
#elif defined(__powerpc64__) && defined(__LITTLE_ENDIAN__)
#define ARCH "powerpc64le"
#elif defined(__powerpc64__)
#define ARCH "powerpc64"
#elif defined(__powerpc__) && defined(__BIG_ENDIAN__)
#define ARCH "powerpc"
#elif defined(__riscv_float_abi_double) && __riscv_xlen == 64
#define ARCH "riscv64gc"
#elif defined(__s390x__)
#define ARCH "s390x"
#elif defined(__loongarch64)
#define ARCH "loongarch64"
#endif

#if defined(__ARMEL__) && defined(__ARM_PCS_VFP)
#define ABI "eabihf"
#elif defined(__ARMEL__)
#define ABI "eabi"
#else
#define ABI ""
#endif

#if defined(_MSC_VER)
#define SYSTEM "pc-windows-msvc"
#elif defined(__MINGW32__) && defined(__clang__)
#define SYSTEM "pc-windows-gnullvm"
#elif defined(__MINGW32__)
#define SYSTEM "pc-windows-gnu"
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
#define SYSTEM "apple-darwin"
#elif defined(__linux__) && !defined(__ANDROID__)
#include <features.h>
// musl has no macro of its own, so it is the one that is left.
#if defined(__UCLIBC__)
#elif defined(__GLIBC__)
#define SYSTEM "unknown-linux-gnu" ABI
#else
#define SYSTEM "unknown-linux-musl" ABI
#endif
#endif

#if defined(ARCH) && defined(SYSTEM)
#pragma message("rust-target=" ARCH "-" SYSTEM)
#endif

int frogjump_rust_target;
