# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The tests themselves: what they skip, and what they fail on.

# A macro that is defined twice is a warning to every compiler.
warnings_are_errors_only_in_ci() {
    local example=(cargo test --locked --quiet --manifest-path "$root/Cargo.toml" --test examples minimal::in_c -- --skip in_cpp)
    export CC="$CC -DTWICE=1 -DTWICE=2"
    CI='' "${example[@]}" >said.txt
    grep "ok. 1 passed" said.txt
    CI=true fails_saying TWICE "${example[@]}"
}

suites_off_linux() {
    stand_in uname 'echo Darwin'
    PATH=$PWD/bin:$PATH CI='' "$root/scripts/test-all.sh" c-abi/libraries builds/install >said.txt
    equal "$(grep -c '^SKIP .*Linux' said.txt)" 2
    PATH=$PWD/bin:$PATH CI=true fails_saying "CI allows no skips" "$root/scripts/test-all.sh" c-abi/libraries
}

a_missing_path_fails() {
    echo frog >here.txt
    lacks toad here.txt
    fails_saying "grep exits with 0" lacks frog here.txt
    fails_saying "grep exits with 2" lacks toad here.txt absent.txt
    fails_saying "grep exits with 2" names_no_path_of_ours absent
}

check "a search for what must be absent fails on a missing path" a_missing_path_fails
check "warnings fail the tests only in CI" warnings_are_errors_only_in_ci
check "off Linux, the suites that need it are skipped visibly" suites_off_linux
