# shellcheck shell=bash disable=SC2154 # scripts/test-cross.sh sets the variables.
# The tests of `make run` again, on a GNU make that gives its variables to $(shell).

newest_make=4.4.1

on_the_newest_make() {
    from_conda_forge "make-$newest_make" "make=$newest_make"
    export MAKE=$root/target/make-$newest_make/bin/make
    [[ $("$MAKE" --version) == "GNU Make $newest_make"* ]]
    "$MAKE" --quiet -C "$root" target/demo
    cargo test --locked --manifest-path "$root/Cargo.toml" --test examples make | tee said.txt
    grep "neither_make_nor_the_shell_reads_the_stones ... ok" said.txt
}

if needs "the newest make" micromamba; then check "make run, with GNU make $newest_make" on_the_newest_make; fi
