# shellcheck shell=bash disable=SC2154 # scripts/test.sh sets the variables.

tools=$root/target/venv/bin
wheels=$scratch/wheels

# installs REQUIREMENT: into a fresh environment, alone, where the example then runs.
installs() {
    python3 -m venv --without-pip fresh
    "$tools/python" -m pip --python fresh/bin/python install "$1"
    prints $'True\n[0, 1, 3, 5, 8, 12, 17]' fresh/bin/python "$root/examples/python/example.py"
    equal "$(cd fresh/lib/python*/site-packages && echo ./*.dist-info)" "./frogjump-$version.dist-info"
}

from_a_directory() {
    copy_source source
    installs ./source
}

from_git() {
    copy_source upstream
    commit_source upstream
    installs "git+file://$PWD/upstream"
}

# `build` makes the wheel from the sdist, which proves that the sdist is whole.
builds() {
    "$tools/python" -m build --outdir "$wheels" "$root"
    [[ $(echo "$wheels"/*.whl) == *-py3-none-* && $(echo "$wheels"/*.whl) != *-any.whl ]]
    "$tools/python" -m zipfile --list "$wheels"/*.whl >listing
    grep frogjump/py.typed listing
    grep frogjump/libfrogjump listing
}

run_pytest() {
    "$tools/python" -m pip install --quiet --target "$scratch/site" "$wheels"/*.whl &&
        PYTHONPATH=$scratch/site "$tools/python" -m pytest -q -p no:cacheprovider tests/python
}

if needs "the Python binding" python; then
    python_tools build numpy pytest 'pip>=22.3'
    check "an sdist and a platform wheel build" builds
    check "pip install WHEEL" installs "$wheels"/*.whl
    check "pip install SDIST" installs "$wheels"/*.tar.gz
    check "pip install ." from_a_directory
    if needs "pip install git+file://" git; then check "pip install git+file://" from_git; fi
    run_pytest || failed=$((failed + 1))
fi
