# shellcheck shell=bash disable=SC2154 # scripts/test-cross.sh sets the variables.
# The Python package on the oldest Python that it supports, and on the newest that there is.
. tests/common/python.sh

# on_python VERSION TESTS PACKAGE...: TESTS is an expression for pytest's -k.
on_python() {
    local home=$root/target/python-$1
    from_conda_forge "python-$1" "python=$1" pip "${@:3}"
    fresh_pip "$home/bin/python" install --upgrade --target "$home/tools" gevent numpy pandas pyarrow pyinstaller pytest
    passes_pytest "$home/bin/python" "$home/tools" -k "$2"
}

if needs "other Pythons" python micromamba; then
    check "the wheel builds" "$root/scripts/packages.sh" python
    check "pytest on Python 3.9" on_python 3.9 test_
    # PyInstaller needs Python's shared library, and 3.14 is the newest that there is one for.
    check "pytest on Python 3.15, but for PyInstaller" on_python 3.15 'not pyinstaller'
    check "PyInstaller on Python 3.14" on_python 3.14 pyinstaller libpython
    for python in 3.9 3.15; do
        check "pip install -e under a running Python $python" \
            reinstalls_under_a_running_program "$root/target/python-$python/bin/python"
    done
fi
