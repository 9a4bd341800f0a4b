# shellcheck shell=bash disable=SC2154,SC2016 # The variables are the suite's, and the backticks Markdown's.
# The pages' commands as a whole: that they suit a Mac, and that one page's do not spoil another's.
. tests/common/pages.sh

# both_projects_load PREFIX CMAKES_PROGRAM
both_projects_load() {
    local program
    for program in examples/make-project/route "$2"; do
        prints "0 1 3 5 8 12 17 is a shortest route" "$program"
        ldd "$program" | grep -F "=> $1/lib/libfrogjump.so"
    done
}

# build_folder_in COMMANDS: the one that they give to CMake.
build_folder_in() {
    sed -n 's/.*cmake --build \([^ ]*\).*/\1/p' <<<"$1"
}

follow_the_examples() {
    eval "$(code_in examples/README.md sh)"
    run_listed make-project
    run_listed cmake-project
    both_projects_load "$PWD/build/prefix" "$(build_folder_in "$(cat examples/README.md)")/route"
}

follow_the_manual() {
    local commands
    commands=$(block_with examples/make-project docs/install.md && block_with examples/cmake-project docs/install.md)
    eval "${commands//\$HOME/$PWD/home}"
    both_projects_load "$PWD/home/.local" "$(build_folder_in "$commands")/route"
}

# one_after_the_other FIRST SECOND: in one shell, which keeps what the first exports.
one_after_the_other() {
    copy_source source
    cd source || return
    build_quickly
    unset LD_LIBRARY_PATH
    "$1"
    "$2"
}

provide_cmake
if needs "the example projects" pkg-config cmake; then
    check "docs/install.md's projects, after examples/README.md's" one_after_the_other follow_the_examples follow_the_manual
    check "examples/README.md's projects, after docs/install.md's" one_after_the_other follow_the_manual follow_the_examples
fi
