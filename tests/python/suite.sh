# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
. tests/python/helpers.sh

python=$root/target/venv/bin/python

from_source() {
    build_quickly
    installs "$python" "$1"
}

from_a_directory() {
    copy_source source
    from_source ./source
}

from_git() {
    copy_source upstream
    commit_source upstream
    from_source "git+file://$PWD/upstream"
}

the_wheel() {
    local wheel=("$root/target/packages/frogjump-$version"-cp39-abi3-*manylinux_2_17_*.whl)
    python3 -m zipfile --extract "${wheel[@]}" wheel
    ls wheel/frogjump/py.typed wheel/*.dist-info/licenses/{LICENSE,NOTICE}
    needs_only_glibc_2_17 wheel/frogjump/_native.abi3.so
    without_cargo installs "$python" "${wheel[@]}"
}

if needs "the Python binding" python; then
    python_tools gevent numpy pandas pytest 'pip>=22.3'
    check "the wheel and the sdist build" "$root/scripts/packages.sh" python
    if needs "a manylinux wheel" Linux; then check "the wheel is manylinux, and installs without Rust" the_wheel; fi
    check "pip install SDIST" from_source "$root/target/packages/frogjump-$version.tar.gz"
    check "pip install ." from_a_directory
    if needs "pip install git+file://" git; then check "pip install git+file://" from_git; fi
    # PyInstaller needs a Python with a shared library, which make test-cross fetches.
    check "pytest" passes_pytest "$python" "$(echo "$root"/target/venv/lib/python3.*/site-packages)" -k 'not pyinstaller'
fi
