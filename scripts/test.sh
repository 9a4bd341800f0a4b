#!/bin/bash
# `make test`. To run only some suites: scripts/test.sh [rust|c|cpp|demo|install|python|java]...
# A suite is tests/NAME/suite.sh, a list of `check` lines.
set -u
. "$(dirname "$0")/environment.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0 skipped=0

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

# fails_saying TEXT COMMAND...
fails_saying() {
    local output
    if output=$("${@:2}" 2>&1); then echo "it succeeded: $output" && return 1; fi
    [[ $output == *"$1"* ]] || equal "$output" "a message with $1"
}

# linked shared|static PROGRAM
linked() {
    local needed kind=static
    needed=$(readelf --dynamic "$2")
    [[ $needed != *NEEDED*\[libfrogjump.so* ]] || kind=shared
    equal "$kind" "$1"
}

(($# > 0)) || set -- rust c cpp demo install python java
make --quiet all target/demo || exit
# shellcheck disable=SC2034 # For the suites.
{
    read -ra system_libs <target/lib/static-libs.txt
    link_static=("$root/target/lib/libfrogjump.a" "${system_libs[@]}")
    link_shared=(-L"$root/target/lib" -lfrogjump "-Wl,-rpath,$root/target/lib")
    vectors=("$root"/tests/vectors{,_1_1}.txt)
}

for suite; do
    echo "== $suite"
    if [[ $suite == rust ]]; then
        cargo test --locked --no-fail-fast || failed=$((failed + 1))
    elif [[ -f tests/$suite/suite.sh ]]; then
        # shellcheck source=/dev/null
        . "tests/$suite/suite.sh"
    else
        echo "There is no suite called $suite." >&2 && exit 2
    fi
done
echo "$passed passed, $failed failed, $skipped skipped"
((failed == 0))
