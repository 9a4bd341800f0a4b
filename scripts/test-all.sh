#!/bin/bash
# `make test-all`, after `make test`. To run only some suites: scripts/test-all.sh NAME...
# A suite is tests/NAME/suite.sh, a list of `check` lines.
set -u
. "$(dirname "$0")/environment.sh"
. scripts/checks.sh

(($# > 0)) || set -- rust c install packaging package-managers python java examples
make --quiet all || exit
# shellcheck disable=SC2034 # For the suites.
{
    read -ra system_libs <target/lib/static-libs.txt
    link_static=("$root/target/lib/libfrogjump.a" "${system_libs[@]}")
    link_shared=(-L"$root/target/lib" -lfrogjump "-Wl,-rpath,$root/target/lib")
}

for suite; do
    echo "== $suite"
    if [[ ! -f tests/$suite/suite.sh ]]; then
        echo "There is no suite called $suite." >&2 && exit 2
    fi
    # In an older bash, such as macOS's, a failing [[ ]] would not fail its check.
    requirements=(bash-4.4)
    # The others read ELF files, and use GNU's tools.
    [[ $suite == rust || $suite == python || $suite == java ]] || requirements+=(Linux)
    # shellcheck source=/dev/null
    if needs "the $suite suite" "${requirements[@]}"; then . "tests/$suite/suite.sh"; fi
done
report
