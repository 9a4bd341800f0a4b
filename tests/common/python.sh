# shellcheck shell=bash disable=SC2154 # The script that sources this sets the variables.
# For the suites that install the Python package.

example_output=$'True\n[0, 1, 3, 5, 8, 12, 17]'

# fresh_pip PYTHON ARGUMENT...: that Python's pip, for a new and empty environment in fresh/.
fresh_pip() {
    [[ -d fresh ]] || "$1" -m venv --without-pip fresh
    "$1" -m pip --python fresh/bin/python "${@:2}"
}

# installs PYTHON REQUIREMENT: into a fresh environment, alone, where the example then runs.
installs() {
    fresh_pip "$1" install "$2"
    prints "$example_output" fresh/bin/python "$root/examples/python/example.py"
    equal "$(cd fresh/lib/python3.*/site-packages && echo ./*.dist-info)" "./frogjump-$version.dist-info"
}

# passes_pytest PYTHON TOOLS PYTEST_ARGUMENT...: with the wheel, and the tools that are in that directory.
passes_pytest() {
    fresh_pip "$1" install "$root"/target/packages/*.whl
    PYTHONPATH=$2 PYINSTALLER_CONFIG_DIR=$PWD fresh/bin/python -m pytest -q -p no:cacheprovider "$root/tests/bindings/python" "${@:3}"
}

# reinstalls_under_a_running_program PYTHON: the program has the old module mapped, and lives on.
reinstalls_under_a_running_program() {
    build_quickly
    copy_source source
    fresh_pip "$1" install --editable source
    sed -i 's/pass at least one/give one or more/' source/src/error.rs
    fresh/bin/python - "$1" <<'CODE'
import subprocess, sys, frogjump
pip = [sys.argv[1], "-m", "pip", "--python", sys.executable]
subprocess.run([*pip, "install", "--editable", "source"], check=True)
assert frogjump.saturating_route_counts(range(300))[0] == 2**64 - 1
CODE
    fails_saying "give one or more" fresh/bin/python -c 'import frogjump; frogjump.can_cross([])'
}
