# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The examples, by the commands that the README and the manual give.
. tests/common/pages.sh

every_example_is_listed() {
    local file
    cd "$root/examples" || return
    for file in {c,cpp,checker,java,python}/* ffi/*.{py,js,mjs,go,cs} demo ./*-project; do
        grep -F "](${file#./})" README.md
    done
}

the_readmes_commands() {
    prepare_the_examples
    code_in README.md sh | grep -E '^(cc|c\+\+) ' >lines.sh
    prints $'true\ntrue' sh lines.sh
    [[ $(code_in README.md c) == *"$(cat examples/c/minimal.c)"* ]]
    prints "$(code_in README.md text)" make --quiet run
}

the_readmes_own_folder() {
    local commands
    prepare_the_examples
    unset PKG_CONFIG_PATH
    commands=$(block_with PREFIX= README.md)
    eval "${commands//\$HOME/$PWD/home}"
    # make's own rule builds a program from one file.
    code_in README.md make >flags.mk
    make -f flags.mk examples/c/minimal
    linked shared examples/c/minimal
    prints true examples/c/minimal
}

# The recipe comes first, since what it leaves behind must not stop pip.
offline_and_then_python() {
    prepare_the_examples
    block_with "cargo vendor" docs/install.md >offline.sh
    sed -i "s|^CARGO_NET_OFFLINE|CARGO_HOME=$PWD/build/empty-home &|" offline.sh
    sh -e offline.sh
    ls build/offline/target/lib/libfrogjump.a
    block_with "pip install" README.md >python.sh
    sh -e python.sh >said.txt
    equal "$(tail -n 1 said.txt)" True
    [[ $(cat python.sh) == "$(block_with "pip install ." docs/bindings.md)"* ]]
}

# What Python and Node.js call each, and the name of its library.
other_systems=(darwin:libfrogjump.1.dylib win32:frogjump.dll)

# finds_it_as NAME COMMAND...: the example works when the library has only that name.
finds_it_as() {
    local folder
    folder=$(mktemp -d "$scratch/renamed.XXXXXX")
    cp build/prefix/lib/libfrogjump.so "$folder/$1"
    LD_LIBRARY_PATH=$folder prints "$ffi_output" "${@:2}"
}

through_koffi() {
    local system
    listed_example ffi/frog.js "$ffi_output"
    LD_LIBRARY_PATH=$PWD/build/prefix/lib NODE_PATH=$PWD/examples/ffi/node_modules \
        refuses_bad_positions examples/ffi/frog.js
    for system in "${other_systems[@]}"; do
        finds_it_as "${system#*:}" node -e "require('./examples/ffi/node_modules/koffi');
            Object.defineProperty(process, 'platform', { value: '${system%:*}' }); require('./examples/ffi/frog.js')"
    done
}

through_ctypes() {
    local river system
    listed_example ffi/frog.py "$ffi_output"
    for river in '[0, 1, 2**32 + 3]' '[-(2**31) - 1]' '[False, True]'; do
        { cat examples/ffi/frog.py && echo "solve($river)"; } >bad.py
        LD_LIBRARY_PATH=$PWD/build/prefix/lib fails_saying "ValueError: a position must be" python3 bad.py
    done
    for system in "${other_systems[@]}"; do
        finds_it_as "${system#*:}" python3 -c \
            "import ctypes, runpy, sys; sys.platform = '${system%:*}'; runpy.run_path('examples/ffi/frog.py')"
    done
}

the_python_examples() {
    listed_example python/example.py $'True\n[0, 1, 3, 5, 8, 12, 17]'
    run_listed python/level.py >said.txt
    grep "^solution: 0 1 " said.txt
}

check "examples/README.md lists every example" every_example_is_listed
check "as listed: the demonstration" listed_example demo "* where the next jump lands"
if needs "the examples in C and C++" pkg-config; then
    check "the README's commands and its program" the_readmes_commands
    check "the README's install into a folder of one's own" the_readmes_own_folder
    check "as listed: C" listed_example c/minimal.c true
    check "as listed: C++" listed_example cpp/minimal.cpp true
    check "as listed: the make project" listed_example make-project "0 1 3 5 8 12 17 is a shortest route"
    check "as listed: the checker" listed_example checker accepted
fi
provide_cmake
if needs "the CMake example" cmake; then
    check "as listed: the CMake project" listed_example cmake-project "0 1 3 5 8 12 17 is a shortest route"
fi
if needs "the Python examples" python; then
    check "as listed: the Python package" the_python_examples
    check "the offline recipe, and then the README's commands for Python" offline_and_then_python
    check "as listed: Python's ctypes" through_ctypes
fi
# Its command names Debian's JNA, wherever JNA_JAR points.
if JNA_JAR=/usr/share/java/jna.jar needs "the Java example" javac jna; then
    check "as listed: Java" listed_example java $'true\n[0, 1, 3, 5, 8, 12, 17]'
fi
if needs "the Node.js example" node npm; then check "as listed: Node.js with koffi" through_koffi; fi
if needs "the Go example" go pkg-config; then check "as listed: Go with cgo" listed_example ffi/frog.go "$ffi_output"; fi
if needs "the C# example" mcs mono; then check "as listed: C# with P/Invoke" listed_example ffi/Frog.cs "$ffi_output"; fi
