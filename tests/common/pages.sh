# shellcheck shell=bash disable=SC2154,SC2016 # The variables are the suite's, and the backticks Markdown's.
# Runs commands as the pages give them, in a copy of the source.

# block_with TEXT PAGE: the page's block of commands that has this text.
block_with() {
    awk -v text="$1" '/^```/ { if (index(block, text)) printf "%s", block; block = ""; is_sh = /sh$/; next }
        is_sh { block = block $0 "\n" }' "$2" | grep .
}

# run_listed EXAMPLE: the command in its row of examples/README.md.
run_listed() {
    local command
    command=$(grep -F "| [$1](" examples/README.md | sed -E 's/.*\| `(.*)` \|$/\1/')
    sh -c "$command"
}

install_for_the_examples() {
    local commands
    commands=$(block_with "make install" examples/README.md)
    eval "$commands"
}

# Goes to the copy, which the checks of one run share, and does what examples/README.md says to do first.
prepare_the_examples() {
    [[ -d $scratch/examples ]] || copy_source "$scratch/examples"
    cd "$scratch/examples" || return
    build_quickly
    unset CARGO_TARGET_DIR LD_LIBRARY_PATH
    export npm_config_cache=$root/target/npm-cache GOCACHE=$root/target/go-cache
    install_for_the_examples
}

# listed_example EXAMPLE OUTPUT: its command succeeds, and the last that it prints is that output.
listed_example() {
    prepare_the_examples
    run_listed "$1" >said.txt
    equal "$(tail -n "$(wc -l <<<"$2")" said.txt)" "$2"
}
