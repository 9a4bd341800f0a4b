# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# What is particular to the build by make: a broken toolchain, and the shells of Windows.

make_with_msvc() {
    stand_in rustc 'echo host: x86_64-pc-windows-msvc'
    PATH=$PWD/bin:$PATH fails_saying "use CMake" make -f "$root/Makefile"
    [[ ! -e target ]]
}

a_rustc_that_fails() {
    stand_in rustc 'echo "no toolchain is installed" >&2; exit 1'
    PATH=$PWD/bin:$PATH fails_saying "no toolchain is installed" make -f "$root/Makefile"
    [[ ! -e target ]]
}

# The stand-in writes the archive, as another build would while this one waits.
a_failed_build_keeps_anothers_archive() {
    stand_in cargo "[ \"\$1\" = --version ] || { touch '$PWD/target/lib/libfrogjump.a'; echo stopped; exit 1; }"
    PATH=$PWD/bin:$PATH fails_saying stopped make -f "$root/Makefile"
    [[ -e target/lib/libfrogjump.a ]]
}

a_disk_without_locks() {
    "$CC" -shared -fPIC "$root/tests/builds/no_locks.c" -o no_locks.so
    # shellcheck disable=SC2016 # For the stand-in to expand.
    stand_in cargo '[ "$1" = --version ] || { echo "it went ahead"; exit 1; }'
    LD_PRELOAD=$PWD/no_locks.so PATH=$PWD/bin:$PATH unwrapped_failure make -f "$root/Makefile" | grep "it went ahead"
    lacks waiting said.txt
}

# on_msys2 SYSTEM: its tools are stand-ins. Cargo's fails at the real build, and shows what it was given.
# shellcheck disable=SC2016 # For the stand-ins to expand.
on_msys2() {
    stand_in uname "echo $1-10.0-22631"
    stand_in rustc 'echo host: x86_64-pc-windows-gnu'
    stand_in cargo 'case $* in --version | clean* | *"--print cfg"*) exit ;; esac; printf "%s\n" "home $CARGO_HOME" "$@"; exit 1'
    stand_in cygpath 'case $1$2 in -w/ucrt64/bin/gcc) printf %s "C:\\msys 64\\gcc" ;; -uC:/frog) echo /c/frog ;; esac'
    PATH=$PWD/bin:$PATH
}

msys2s_linker() {
    on_msys2 MINGW64_NT
    fails_saying "-Clinker=$PWD/target/lib/linker.cmd" make -f "$root/Makefile" CC="ccache gcc"
    prints $'@ccache gcc %*\r' cat target/lib/linker.cmd
    fails_saying linker.cmd make -f "$root/Makefile" CC="/ucrt64/bin/gcc -m64"
    prints $'@"C:\\msys 64\\gcc" -m64 %*\r' cat target/lib/linker.cmd
    fails_saying linker.cmd make -f "$root/Makefile" CC="'C:/my tools/gcc' -B'my libs'"
    prints $'@"C:/my tools/gcc" "-Bmy libs" %*\r' cat target/lib/linker.cmd
}

msys2s_paths() {
    on_msys2 MINGW64_NT
    for home in 'C:\Users\frog\.cargo' d:/cargo '\\server\cargo'; do
        CARGO_HOME=$home fails_saying "home $home"$'\n' make -f "$root/Makefile"
    done
    make --quiet -f "$root/Makefile" uninstall PREFIX=C:/frog DESTDIR="$PWD/stage" >said.txt
    grep -x /c/frog/include/frogjump.h said.txt
}

# shell_of_windows SYSTEM
shell_of_windows() {
    on_msys2 "$1"
    make --quiet -f "$root/Makefile" uninstall DESTDIR="$PWD/stage" >said.txt
    grep -x /usr/local/bin/frogjump.dll said.txt
}

cleaning_in_parallel() {
    build_quickly
    make -f "$root/Makefile"
    make -f "$root/Makefile" -j4 clean all
    ls target/lib/libfrogjump.{a,so}
    make -f "$root/Makefile" -j4 clean install PREFIX="$PWD/prefix"
    ls prefix/lib/libfrogjump.{a,so}
}

# What make and then its shell turn into a relative folder with a space, and a run path with a $.
quoted_flags="-L'my libs' -L 'more libs' -lpad -lreed -Wl,-rpath,'\$\$ORIGIN/../lib'"

provide_the_flags_libraries() {
    build_quickly
    mkdir "my libs" "more libs"
    ar rc "my libs/libpad.a"
    ar rc "more libs/libreed.a"
}

# has_the_flags_run_path LIBRARY
has_the_flags_run_path() {
    readelf --dynamic "$1" | grep -F "[\$ORIGIN/../lib]"
}

flags_on_the_command_line() {
    provide_the_flags_libraries
    make -f "$root/Makefile" "LDFLAGS=$quoted_flags"
    has_the_flags_run_path target/lib/libfrogjump.so
}

flags_in_the_environment() {
    provide_the_flags_libraries
    LDFLAGS=$quoted_flags make -f "$root/Makefile"
    has_the_flags_run_path target/lib/libfrogjump.so
}

# The stand-ins end each script where it would build, and show the last flag.
# shellcheck disable=SC2016 # For the stand-ins and make to expand.
flags_reach_the_scripts() {
    local target flag='-Wl,-rpath,'\''$$ORIGIN/my libs'\'
    copy_source source
    echo 'echo "<$2>"; exit 1' >source/packaging/build.sh
    mkdir -p source/target/venv/bin
    stand_in pip :
    cp bin/pip source/target/venv/bin/pip
    cp bin/pip source/target/venv/bin/python
    for target in test packages; do
        fails_saying '<-Wl,-rpath,$ORIGIN/my libs>' make -C source $target "LDFLAGS=$flag"
        LDFLAGS=$flag fails_saying '<-Wl,-rpath,$ORIGIN/my libs>' make -C source $target
    done
}

# Each stand-in notes that it ran.
tools_in_a_folder_with_a_space() {
    local tool tools="$PWD/my -fine tools"
    build_quickly
    for tool in cc ar objcopy; do stand_in "my-$tool" "echo $tool >>'$PWD/ran.txt'; exec $tool \"\$@\""; done
    mv bin "$tools"
    make -f "$root/Makefile" CC="'$tools/my-cc'" AR="\"$tools/my-ar\"" OBJCOPY="${tools// /\\ }/my-objcopy"
    sealed target/lib/libfrogjump.a
    prints $'ar\ncc\nobjcopy' sort -u ran.txt

    # Now the compiler names the other two, and make must expand CC from the environment.
    rm ran.txt
    for tool in ar objcopy; do mv "$tools/my-$tool" "$tools/$tool"; done
    TOOLS=$tools CC="$CC -B'\$(TOOLS)/'" make -B -f "$root/Makefile"
    sealed target/lib/libfrogjump.a
    prints $'ar\nobjcopy' sort -u ran.txt
}

# killed_while_writing TARGET TOOL OPTION: the tool empties the file after that option, and make is killed.
killed_while_writing() {
    build_quickly
    make -f "$root/Makefile"
    stand_in "$2" "while [ \"\$1\" != $3 ]; do shift; done; : >\"\$2\"; touch killed; kill -KILL 0"
    CC=cc PATH=$PWD/bin:$PATH setsid --wait make -f "$root/Makefile" "$1" || true
    [[ -e killed && ! -e $1 ]]
    make -f "$root/Makefile" "$1"
    [[ -s $1 ]]
}

# The stand-in runs the demonstration while its output is open for writing, as a second `make run` might.
a_run_during_a_link() {
    build_quickly
    make -f "$root/Makefile" target/demo
    # shellcheck disable=SC2016 # For the stand-in to expand.
    stand_in linker 'for output; do :; done; target/demo 0 1 >said.txt 3>>"$output" && exec cc "$@"'
    touch target/lib/libfrogjump.a
    make -f "$root/Makefile" target/demo CC="$PWD/bin/linker"
    grep -x true said.txt
}

a_clone_that_asks_for_crlf() {
    build_quickly
    copy_source upstream
    commit_source upstream
    git -c core.autocrlf=true clone --quiet upstream clone
    make --quiet -C clone run >said.txt
    grep -x true said.txt
}

check "make: with MSVC it stops at once, and points to CMake" make_with_msvc
check "make: it stops at once if rustc fails" a_rustc_that_fails
check "make: a build that fails keeps the archive of another" a_failed_build_keeps_anothers_archive
check "make: -j4 clean all, and -j4 clean install" cleaning_in_parallel
check "make: quoted LDFLAGS on the command line" flags_on_the_command_line
check "make: quoted LDFLAGS in the environment" flags_in_the_environment
check "make: quoted LDFLAGS in make test and make packages" flags_reach_the_scripts
check "make: CC, AR and OBJCOPY in a folder with a space" tools_in_a_folder_with_a_space
check "make: a killed link leaves no demonstration" killed_while_writing target/demo cc -o
check "make: the demonstration runs while another make links it" a_run_during_a_link
if needs "a killed jar" javac java jar jna; then
    check "make: a killed jar leaves no file" killed_while_writing target/frogjump.jar jar --file
fi
if needs "a disk without locks" flock perl; then
    check "make: on a disk without locks, it does not say that it waits" a_disk_without_locks
    check "make: nor does it with perl in place of flock" without flock a_disk_without_locks
fi
check "make: on MSYS2, CC becomes a linker that Windows can start" msys2s_linker
check "make: on MSYS2, a path with a drive letter is absolute" msys2s_paths
for system in MINGW64_NT MSYS_NT CYGWIN_NT; do check "make: $system is Windows" shell_of_windows $system; done
if needs "a clone" git; then check "make run, in a clone with core.autocrlf" a_clone_that_asks_for_crlf; fi
