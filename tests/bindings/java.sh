# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.

java_example=$root/examples/java/Example.java
java_output=$'true\n[0, 1, 3, 5, 8, 12, 17]'
classes=$root/target/frogjump.jar:$JNA_JAR

# This library has none of the functions, so the example fails if it is loaded.
passes_over_an_installed_library() {
    mkdir installed
    echo 'int frog;' | "$CC" -shared -fPIC -x c - -o installed/libfrogjump.so
    fails_saying frog_ java -cp "$classes" -Djna.library.path="$PWD/installed" "$java_example"
    export LD_LIBRARY_PATH=$PWD/installed
    prints "$java_output" java -cp "$classes" "$java_example"
    # An empty jna.library.path does not name the current folder.
    cd installed || return
    prints "$java_output" java -cp "$classes" "$java_example"
}

# compile_bare DIRECTORY: the classes there, with no library beside them.
compile_bare() {
    javac -cp "$JNA_JAR" -d . "$1"/*.java "$java_example"
}

library_elsewhere() {
    compile_bare "$root/bindings/java/frogjump"
    prints "$java_output" java -cp ".:$JNA_JAR" -Djna.library.path="$root/target/lib" Example
    LD_LIBRARY_PATH=$root/target/lib prints "$java_output" java -cp ".:$JNA_JAR" Example
}

# This copy of the classes asks for another name, in case frogjump is installed on this machine.
missing_library() {
    cp -r "$root/bindings/java/frogjump" source
    sed 's/"libfrogjump"/"libfrogjump-absent"/' "$root/bindings/java/frogjump/Loader.java" >source/Loader.java
    compile_bare source
    fails_saying "-Djna.library.path=DIR" java -cp ".:$JNA_JAR" Example
}

# JNA's own native part must then be installed, as Debian's is.
without_unpacking() {
    LD_LIBRARY_PATH=$root/target/lib prints "$java_output" java -cp "$classes" -Djna.nounpack=true "$java_example"
}

# Does to the source what a shader does to the classes: it renames the package, and every string
# that starts as the package does.
relocated() {
    local file
    mkdir source
    for file in "$root"/bindings/java/frogjump/*.java "$java_example"; do
        sed -E 's/(package |import |")frogjump/\1shaded.frogjump/g' "$file" >"source/${file##*/}"
    done
    jar --extract --file "$root/target/frogjump.jar"
    rm -r frogjump
    javac -cp "$JNA_JAR" -d . source/*.java
    prints "$java_output" java -cp ".:$JNA_JAR" Example
    # Here the library is a plain file, and not a copy to be deleted.
    prints "$java_output" java -cp ".:$JNA_JAR" Example
}

halts() {
    mkdir temporary
    cat >Halt.java <<'CODE'
class Halt {
    public static void main(String[] arguments) {
        Runtime.getRuntime().halt(frogjump.FrogJump.canCross(new int[] {0, 1}) ? 0 : 1);
    }
}
CODE
    java -cp "$classes" -Djna.tmpdir="$PWD/temporary" Halt.java
    prints "" ls temporary
}

# A directory that cannot be written fails as one that is mounted noexec does, and needs no root.
unusable_temporary_directory() {
    touch temporary
    cat >Late.java <<'CODE'
class Late {
    public static void main(String[] arguments) {
        frogjump.FrogJump.canCross(new int[] {0, 1}, new frogjump.FrogJump.Options().lastJump(1));
    }
}
CODE
    fails_saying "-Djna.tmpdir=DIR" java -cp "$classes" -Djna.tmpdir="$PWD/temporary" Late.java
}

# first_line_of COMMAND...: of what it says as it fails. For an exception, that is the message alone.
first_line_of() {
    if "$@" >said.txt 2>&1; then return 1; fi
    grep -m 1 IllegalStateException said.txt
}

# The library in this jar is no library, so the cause shows where JNA put the copy.
names_the_folder_and_the_cause() {
    local message
    mkdir contents
    (cd contents && jar --extract --file "$root/target/frogjump.jar")
    echo 'not a library' | tee contents/linux-*/libfrogjump.so
    jar --create --file broken.jar -C contents .
    message=$(XDG_CACHE_HOME=$PWD/cache first_line_of java -cp "broken.jar:$JNA_JAR" "$java_example")
    [[ $message == *"-Djna.tmpdir=DIR"*"The cause: "*"'$PWD/cache/JNA/temp/jna"* ]]
}

a_broken_library_on_the_path() {
    local message
    echo 'not a library' >libfrogjump.so
    compile_bare "$root/bindings/java/frogjump"
    message=$(first_line_of java -cp ".:$JNA_JAR" -Djna.library.path="$PWD" Example)
    [[ $message == *"from -Djna.library.path. The cause: "* && $message != *noexec* ]]
}

without_java_logging() {
    local message
    javac -cp "$classes" -d . "$java_example"
    message=$(first_line_of java --limit-modules java.base -cp ".:$classes" Example)
    [[ $message == *"module java.logging. The cause: "*java/util/logging/* && $message != *noexec* ]]
}

without_native_memory() {
    javac -cp "$classes" -d . "$root/tests/bindings/java/NoNativeMemory.java"
    java -Xmx1g -XX:+UseSerialGC -Xint -cp ".:$classes" NoNativeMemory | tee said.txt
    equal "$(grep -c "^java.lang.IllegalStateException: the system is out of memory" said.txt)" 5
}

without_a_shared_library() {
    build_quickly
    export RUSTFLAGS=-Ctarget-feature=+crt-static
    # Alone first, since the build gives the same reason.
    make -f "$root/Makefile"
    fails_saying "no shared library, since crt-static" make -f "$root/Makefile" java
}

the_package() {
    "$root/scripts/packages.sh" java
    cp "$root/target/packages/frogjump-$version.jar" package.jar
    without_cargo prints "$java_output" java -cp "package.jar:$JNA_JAR" "$java_example"
    without_cargo prints "$java_output" java --module-path "package.jar:$JNA_JAR" --add-modules frogjump "$java_example"
    jar --extract --file package.jar
    ls META-INF/{LICENSE,NOTICE}
    needs_only_glibc_2_17 linux-*/libfrogjump.so
    rm -r package.jar tools
    names_no_path_of_ours .
    cmp META-INF/maven/frogjump/frogjump/pom.xml "$root/target/packages/frogjump-$version.pom"
    grep "<version>$version<" META-INF/maven/frogjump/frogjump/pom.xml
    grep "<artifactId>jna<" META-INF/maven/frogjump/frogjump/pom.xml
}

if needs "the Java binding" javac java jar jna; then
    check "make java" make -C "$root" java
    check "the binding" java -cp "$classes" "$root/tests/bindings/java/FrogJumpTest.java" "$vectors"
    check "the example, with the library in the jar" prints "$java_output" java -cp "$classes" "$java_example"
    check "a relocated package still finds the library" relocated
    check "a JVM that halts leaves no library behind" halts
    check "an unusable temporary directory says how to name another" unusable_temporary_directory
    check "a runtime without java.logging is told so" without_java_logging
    check "a missing library says how to point to it" missing_library
    if needs "libraries outside the jar" Linux; then
        check "a library outside the jar" library_elsewhere
        check "with -Djna.nounpack=true, the installed library" without_unpacking
        check "a library that cannot be loaded: the folder and the cause" names_the_folder_and_the_cause
        check "a broken library on jna.library.path is blamed" a_broken_library_on_the_path
        check "the jar's library wins over an installed one" passes_over_an_installed_library
        check "make java says why there is no shared library" without_a_shared_library
    fi
    if needs "a lack of native memory" Linux prlimit; then check "an array that JNA cannot copy" without_native_memory; fi
    if needs "the packaged jar" Linux python; then check "the packaged jar runs without Rust" the_package; fi
fi
