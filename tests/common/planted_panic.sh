# shellcheck shell=bash disable=SC2154 # The script that sources this sets the variables.
# For the suites that run planted_panic.c.

# plant FILE LINE PLACE CONDITION: before the line that starts so, a panic unless the condition holds.
plant() {
    sed -i "s/^ *$2/assert!($4, \"a planted bug in $3\");\n&/" "source/src/engine/$1"
    equal "$(grep -c "a planted bug" "source/src/engine/$1")" 1
}

# Copies the source to source/. The table panics only when it goes back to a checkpoint.
plant_panics() {
    copy_source source
    plant scan.rs 'progress.begin(Stage::Scan' "the scan" 'stones.len() != 777'
    plant route/grid.rs 'let start = self.grid.read_back' "the grid" 'route.is_empty()'
    plant route/by_table.rs 'let first = checkpoint.map_or' "the table" 'checkpoint.is_none()'
    plant route/predecessors.rs 'let mut route = limits.filled' "A*" 'jumps == 0'
}

# meets_each_panic PROGRAM
meets_each_panic() {
    "$1" 2>said.txt
    equal "$(sed -n 's/^a planted bug in //p' said.txt | uniq | paste -sd,)" "the scan,the grid,the table,A*"
    aborts "$1" can_cross 2>said.txt
    grep "^frog_can_cross: frogjump has a bug.*call frog_check" said.txt
    aborts "$1" can_cross 2>/dev/full
}

# catches_the_panic LIBDIR
catches_the_panic() {
    local compile=("$CC" -I"$root/include" "$root/tests/c-abi/planted_panic.c")
    sealed "$1/libfrogjump.a"
    "${compile[@]}" -L"$1" -lfrogjump -Wl,-rpath,"$1" -o shared
    "${compile[@]}" "$1/libfrogjump.a" "${system_libs[@]}" -o static
    "${compile[@]}" -static "$1/libfrogjump.a" "${system_libs[@]}" -o all-static
    linked shared shared
    for program in shared static all-static; do meets_each_panic "./$program"; done
}
