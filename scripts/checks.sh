# shellcheck shell=bash disable=SC2154 # environment.sh sets the variables.
# What the test suites are written with. Source environment.sh first.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0 skipped=0
# shellcheck disable=SC2034 # For the suites.
vectors=$root/tests/common/vectors.txt

# What each program in examples/ffi prints.
# shellcheck disable=SC2034 # For the suites.
ffi_output='true 0 1 3 5 8 12 17
false
error: the stones are not in ascending order; sort them'

# check DESCRIPTION COMMAND...: runs it in an empty directory outside the checkout, and stops it at
# its first failing line. Never call this under `if`, `&&` or `||`, where bash ignores `set -e`.
check() {
    local description=$1
    (
        set -eE -o pipefail
        trap 'echo "failed: $BASH_COMMAND" >&2' ERR
        cd "$(mktemp -d "$scratch/check.XXXXXX")"
        "${@:2}"
    ) >"$scratch/log" 2>&1 </dev/null
    # shellcheck disable=SC2181 # See above.
    if (($? == 0)); then
        echo "ok    $description"
        passed=$((passed + 1))
    else
        echo "FAIL  $description"
        sed 's/^/      /' "$scratch/log"
        failed=$((failed + 1))
    fi
}

# needs WHAT TOOL...: whether the tools are all here. If not, WHAT is skipped, which fails in CI.
needs() {
    local what=$1 tool
    shift
    for tool; do
        has "$tool" && continue
        if [[ ${CI-} == true ]]; then
            echo "FAIL  $what: $tool is missing, and CI allows no skips"
            failed=$((failed + 1))
        else
            echo "SKIP  $what: $tool is missing"
            skipped=$((skipped + 1))
        fi
        return 1
    done
}

# equal ACTUAL EXPECTED
equal() {
    [[ $1 == "$2" ]] || { printf 'expected: %s\nbut got:  %s\n' "$2" "$1" && return 1; }
}

# prints EXPECTED COMMAND...: the command succeeds, and that is its whole output.
prints() {
    local output
    output=$("${@:2}")
    equal "$output" "$1"
}

# lacks GREP_ARGUMENT...: grep reads everything that it is given, and finds no match.
lacks() {
    local status=0
    grep "$@" || status=$?
    equal "grep exits with $status" "grep exits with 1"
}

# fails_saying TEXT COMMAND...
fails_saying() {
    local output
    if output=$("${@:2}" 2>&1); then echo "it succeeded: $output" && return 1; fi
    [[ $output == *"$1"* ]] || equal "$output" "a message with $1"
}

# aborts COMMAND...
aborts() {
    local status=0
    (ulimit -c 0 && exec "$@") || status=$?
    equal "$status" $((128 + $(kill -l ABRT)))
}

# unwrapped_failure COMMAND...: it fails, and this prints what it said as one line. CMake wraps its messages.
unwrapped_failure() {
    if "$@" >said.txt 2>&1; then return 1; fi
    tr -s ' \n' ' ' <said.txt
}

# refuses_bad_positions SCRIPT: one of the examples in JavaScript.
refuses_bad_positions() {
    local river copy=bad.${1##*.}
    for river in '[0,,3]' '[0,1.5]' '[0,2**32+1]' '[0,"1"]'; do
        { cat "$1" && echo "solve($river);"; } >"$copy"
        fails_saying "RangeError: a position must be" node "$copy"
    done
}

# linked shared|static PROGRAM
linked() {
    local needed kind=static
    needed=$(readelf --dynamic "$2")
    [[ $needed != *NEEDED*\[libfrogjump.so* ]] || kind=shared
    equal "$kind" "$1"
}

# without "TOOL..." COMMAND...: hides these tools, in every directory that holds the first.
without() {
    local hidden directory directories path=
    read -ra hidden <<<"$1"
    mkdir -p tools
    IFS=: read -ra directories <<<"$PATH"
    for directory in "${directories[@]}"; do
        if [[ -e $directory/${hidden[0]} ]]; then
            cp -sn "$directory"/* tools/ 2>/dev/null || true
            directory=$PWD/tools
        fi
        path+=$directory:
    done
    rm -f "${hidden[@]/#/tools/}"
    PATH=${path%:} "${@:2}"
}

without_cargo() {
    without "cargo rustc" "$@"
}

# stand_in NAME CODE: a shell script in bin/.
stand_in() {
    mkdir -p bin
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

installed_files() {
    (cd "$1" && find . ! -type d | LC_ALL=C sort)
}

# exports_only_the_api: reads the output of nm.
exports_only_the_api() {
    awk 'NF == 3 { print $3 }' | LC_ALL=C sort | diff - "$root/tests/c-abi/symbols.txt"
}

# sealed ARCHIVE
sealed() {
    nm -g --defined-only "$1" | exports_only_the_api
}

# needs_only_glibc_2_17 LIBRARY
needs_only_glibc_2_17() {
    equal "$({ objdump -T "$1" | grep -o 'GLIBC_[0-9.]*' && echo GLIBC_2.17; } | sort -V | tail -n 1)" GLIBC_2.17
}

# names_no_path_of_ours DIRECTORY: no file there shows where the checkout, Rust or the home is.
names_no_path_of_ours() {
    lacks -rlF -e "$root" -e "$(rustc --print sysroot)" -e "$HOME/" "$1"
}

# For a test of the build itself, which does not need a fast library.
build_quickly() {
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off
}

# code_in PAGE LANGUAGE: what the page's blocks in that language hold.
code_in() {
    sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/p" "$1" | grep -v '^```'
}

provide_cmake() {
    if ! has cmake && has python && python_tools cmake; then
        mkdir -p "$scratch/bin" && ln -s "$root/target/venv/bin/cmake" "$scratch/bin/"
        PATH=$scratch/bin:$PATH
    fi
}

report() {
    echo "$passed passed, $failed failed, $skipped skipped"
    ((failed == 0))
}
