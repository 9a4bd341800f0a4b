#!/bin/bash
# `make test`. To run only some suites: scripts/test.sh NAME...
# A suite is tests/NAME/suite.sh, a list of `check` lines.
set -u
. "$(dirname "$0")/environment.sh"
. scripts/checks.sh

(($# > 0)) || set -- rust c cpp demo install packaging python java examples
make --quiet all target/demo || exit
# shellcheck disable=SC2034 # For the suites.
{
    read -ra system_libs <target/lib/static-libs.txt
    link_static=("$root/target/lib/libfrogjump.a" "${system_libs[@]}")
    link_shared=(-L"$root/target/lib" -lfrogjump "-Wl,-rpath,$root/target/lib")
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
report
