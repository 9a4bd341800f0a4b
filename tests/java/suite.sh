# shellcheck shell=bash disable=SC2154 # scripts/test.sh sets the variables.

# run_java SOURCE ARGUMENT...
run_java() {
    java -cp "$root/target/frogjump.jar:$JNA_JAR" -Djna.library.path="$root/target/lib" "$@"
}

# This copy of the class asks for another name, in case frogjump is installed on this machine.
missing_library() {
    sed 's/"frogjump"/"frogjump-absent"/' "$root/bindings/java/frogjump/FrogJump.java" >FrogJump.java
    javac -cp "$JNA_JAR" -d . FrogJump.java "$root/examples/java/Example.java"
    fails_saying "-Djna.library.path=DIR" java -cp ".:$JNA_JAR" Example
}

if needs "the Java binding" javac java jar jna; then
    check "make java" make -C "$root" java
    check "the binding" run_java "$root/tests/java/FrogJumpTest.java" "${vectors[@]}"
    check "the example" prints $'true\n[0, 1, 3, 5, 8, 12, 17]' \
        run_java "$root/examples/java/Example.java"
    check "a missing library says how to point to it" missing_library
fi
