# shellcheck shell=bash disable=SC2154,SC2016 # The variables are the suite's, and the backticks Markdown's.
# The pages' commands as a whole: that they suit a Mac, and that one page's do not spoil another's.
. tests/common/pages.sh

# on_every_page DIRECTORY COMMAND...: gives it the Markdown files there, but not those that a build brings.
on_every_page() {
    local pages
    readarray -d '' pages < <(find "$1" -mindepth 1 \
        \( -name target -o -name build -o -name node_modules -o -name vendor \) -prune -o -name '*.md' -print0)
    ((${#pages[@]} > 0)) || return
    "${@:2}" "${pages[@]}"
}

# shell_comments PAGE...: prints each line of a shell block that has a comment. A block with no language is one.
shell_comments() {
    awk 'FNR == 1 { in_block = 0 }
        /^[ >]*(```|~~~)/ {
            in_block = !in_block
            is_shell = /(```|~~~) *(sh|bash|zsh|shell|console)? *$/
            next
        }
        in_block && is_shell {
            unquoted = $0
            gsub(/\\.|"[^"]*"|\047[^\047]*\047/, "x", unquoted)
            if (unquoted ~ /(^|[ \t;&|()])#/) print FILENAME ":" FNR ": " $0
        }' "$@"
}

comments_are_found() {
    mkdir docs target
    cat >docs/page.md <<'PAGE'
# A heading
```sh
make # it's "one"
echo "a # b" 'c # d' \# $# e#f
```
```c
#include <frogjump.h>
```
- A list
  ```
  # two
  ```
PAGE
    cp docs/page.md target/
    on_every_page . shell_comments >found.txt
    prints $'./docs/page.md:3\n./docs/page.md:11' cut -d: -f1,2 found.txt
}

# linux_only PAGE...: prints each that names Linux's variable for finding a library, and not a Mac's.
linux_only() {
    local page
    for page; do
        if grep -qw LD_LIBRARY_PATH "$page" && ! grep -qw DYLD_LIBRARY_PATH "$page"; then echo "$page"; fi
    done
}

# both_projects_load PREFIX CMAKES_PROGRAM
both_projects_load() {
    local program
    for program in examples/make-project/route "$2"; do
        prints "0 1 3 5 8 12 17 is a shortest route" "$program"
        readelf --dynamic "$program" | grep -F "[$1/lib]"
        ldd "$program" | grep -F "=> $1/lib/libfrogjump.so"
    done
}

# build_folder_in COMMANDS: the one that they give to CMake.
build_folder_in() {
    sed -n 's/.*cmake --build \([^ ]*\).*/\1/p' <<<"$1"
}

follow_the_examples() {
    install_for_the_examples
    run_listed make-project
    run_listed cmake-project
    both_projects_load "$PWD/build/prefix" "$(build_folder_in "$(cat examples/README.md)")/route"
}

follow_the_manual() {
    local commands text
    commands=$(for text in "install PREFIX=" examples/{make,cmake}-project; do block_with "$text" docs/install.md; done)
    eval "${commands//\$HOME/$PWD/home}"
    both_projects_load "$PWD/home/.local" "$(build_folder_in "$commands")/route"
}

# one_after_the_other FIRST SECOND: in one shell, which keeps what the first exports.
one_after_the_other() {
    copy_source source
    cd source || return
    build_quickly
    unset LD_LIBRARY_PATH
    "$1"
    "$2"
}

check "the search for comments finds them, and nothing else" comments_are_found
# zsh, a Mac's shell, passes a typed or pasted comment to the command.
check "no page has a comment among its shell commands" prints "" on_every_page "$root" shell_comments
check "a page that names LD_LIBRARY_PATH names a Mac's variable too" prints "" on_every_page "$root" linux_only
provide_cmake
if needs "the example projects" pkg-config cmake; then
    check "docs/install.md's projects, after examples/README.md's" one_after_the_other follow_the_examples follow_the_manual
    check "examples/README.md's projects, after docs/install.md's" one_after_the_other follow_the_manual follow_the_examples
fi
