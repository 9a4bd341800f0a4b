#!/bin/bash
# `make test-all`, after `make test`. To run only some suites: scripts/test-all.sh NAME...
# A suite is tests/LAYER/SUBJECT.sh, a list of `check` lines. A NAME is LAYER/SUBJECT, or a whole LAYER.
set -u
. "$(dirname "$0")/environment.sh"
. scripts/checks.sh

(($# > 0)) || set -- engine c-abi bindings examples builds
suites=()
for name; do
    if [[ $name == */* ]]; then suites+=("tests/$name.sh"); else suites+=(tests/"$name"/*.sh); fi
    if [[ $name == common* || $name == */cross* || ! -f ${suites[${#suites[@]} - 1]} ]]; then
        echo "There is no suite called $name." >&2 && exit 2
    fi
done

make --quiet all || exit
# shellcheck disable=SC2034 # For the suites.
{
    read -ra system_libs <target/lib/static-libs.txt
    link_static=("$root/target/lib/libfrogjump.a" "${system_libs[@]}")
    link_shared=(-L"$root/target/lib" -lfrogjump "-Wl,-rpath,$root/target/lib")
}

for suite in "${suites[@]}"; do
    echo "== $suite"
    # In an older bash, such as macOS's, a failing [[ ]] would not fail its check.
    requirements=(bash-4.4)
    # The others read ELF files, and use GNU's tools.
    [[ $suite =~ ^tests/(engine/|bindings/|c-abi/header) ]] || requirements+=(Linux)
    # shellcheck source=/dev/null
    if needs "$suite" "${requirements[@]}"; then . "$suite"; fi
done
report
