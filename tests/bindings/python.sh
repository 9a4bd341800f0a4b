# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
. tests/common/python.sh

python=$root/target/venv/bin/python

from_source() {
    build_quickly
    installs "$python" "$1"
}

from_a_directory() {
    copy_source source
    from_source ./source
}

has_debug_information() {
    readelf --sections fresh/lib/python3.*/site-packages/frogjump/_native.abi3.so >sections.txt || return
    if grep -q debug_info sections.txt; then echo yes; else echo no; fi
}

stripped_unless_asked() {
    RUSTFLAGS=-Csplit-debuginfo=off from_a_directory
    prints no has_debug_information
    RUSTFLAGS=-Cdebuginfo=2 fresh_pip "$python" install --force-reinstall ./source
    prints yes has_debug_information
}

from_git() {
    copy_source upstream
    commit_source upstream
    from_source "git+file://$PWD/upstream"
}

uv_notices_the_rust() {
    build_quickly
    copy_source source
    "$python" -m venv --without-pip fresh
    local install=("$root/target/venv/bin/uv" pip install --system-certs --python fresh/bin/python --editable source)
    "${install[@]}"
    sed 's/pass at least one/give one or more/' "$root/src/error.rs" >source/src/error.rs
    "${install[@]}"
    fails_saying "give one or more" fresh/bin/python -c 'import frogjump; frogjump.can_cross([])'
}

numpy_integers_are_typed() {
    cat >typed.py <<'CODE'
import frogjump, numpy
two = numpy.int64(2)
frogjump.can_cross([0, two], max_bytes=two, last_jump=two)
frogjump.reachable([0, two], max_bytes=two, last_jump=two)
frogjump.shortest_route([0, two], max_bytes=two, last_jump=two)
frogjump.route_counts([0, two], max_bytes=two, last_jump=two)
frogjump.saturating_route_counts([0, two], max_bytes=two, last_jump=two)
frogjump.validate_route([0, two], [0, two], max_bytes=two, last_jump=two)
frogjump.can_cross([0, two], last_jump=2.0)  # type: ignore[arg-type]
CODE
    MYPYPATH=$root/bindings/python "$python" -m mypy --strict typed.py
}

a_used_tree_without_git() {
    build_quickly
    copy_source source
    "$python" -m compileall -q source/bindings/python source/examples source/tests
    ls source/bindings/python/frogjump/__pycache__/*.pyc
    (cd source && PATH=$root/target/venv/bin:$PATH && maturin sdist --out ../made && maturin build --out ../made)
    "$python" -m zipfile --list made/*.whl >wheel.txt
    tar -tf made/*.tar.gz >sdist.txt
    grep frogjump/__init__.py wheel.txt
    grep frogjump/__init__.py sdist.txt
    lacks -e __pycache__ -e '\.pyc' wheel.txt sdist.txt
}

the_wheel() {
    local wheel=("$root/target/packages/frogjump-$version"-cp39-abi3-*manylinux_2_17_*.whl)
    python3 -m zipfile --extract "${wheel[@]}" wheel
    ls wheel/frogjump/py.typed wheel/*.dist-info/licenses/{LICENSE,NOTICE}
    needs_only_glibc_2_17 wheel/frogjump/_native.abi3.so
    tar -C wheel -xf "$root/target/packages/frogjump-$version.tar.gz"
    names_no_path_of_ours wheel
    without_cargo installs "$python" "${wheel[@]}"
}

if needs "the Python binding" python; then
    python_tools gevent mypy numpy pandas pyarrow pytest uv 'pip>=22.3'
    check "mypy takes NumPy's integers as arguments" numpy_integers_are_typed
    check "the wheel and the sdist build" "$root/scripts/packages.sh" python
    if needs "a manylinux wheel" Linux; then check "the wheel is manylinux, and installs without Rust" the_wheel; fi
    check "no package holds Python's caches, even outside git" a_used_tree_without_git
    check "pip install SDIST" from_source "$root/target/packages/frogjump-$version.tar.gz"
    check "pip install ." from_a_directory
    if needs "debug information" Linux; then check "the module is stripped unless RUSTFLAGS asks" stripped_unless_asked; fi
    if needs "pip install git+file://" git; then check "pip install git+file://" from_git; fi
    check "uv rebuilds after a change to the Rust" uv_notices_the_rust
    # PyInstaller needs a Python with a shared library, which make test-cross fetches.
    check "pytest" passes_pytest "$python" "$(echo "$root"/target/venv/lib/python3.*/site-packages)" -k 'not pyinstaller'
fi
