# shellcheck shell=bash disable=SC2154 # scripts/test-cross.sh sets the variables.
# The Java suite again, on the newest JDK with long-term support.

newest_java=25

on_the_newest_java() {
    from_conda_forge "java-$newest_java" "openjdk=$newest_java"
    PATH=$root/target/java-$newest_java/lib/jvm/bin:$PATH
    [[ $(java --version) == "openjdk $newest_java"* ]]
    "$root/scripts/test-all.sh" bindings/java
}

if needs "the newest Java" micromamba jna; then check "the Java suite on JDK $newest_java" on_the_newest_java; fi
