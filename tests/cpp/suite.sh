# shellcheck shell=bash disable=SC2154 # scripts/test.sh sets the variables.

# minimal_cpp_example shared|static LINK_FLAG...
minimal_cpp_example() {
    "$CXX" -std=c++11 "${strict[@]}" -I"$root/include" "$root/examples/cpp/minimal.cpp" "${@:2}" -o minimal
    linked "$1" minimal
    prints true ./minimal
}

# cpp_binding STANDARD
cpp_binding() {
    "$CXX" -std="$1" -O1 "${strict[@]}" -Wshadow -Wconversion -I"$root/include" \
        "$root/tests/cpp/binding.cpp" "${link_shared[@]}" -o binding
    ./binding "${vectors[@]}"
}

check "the minimal example, shared" minimal_cpp_example shared "${link_shared[@]}"
check "the minimal example, static" minimal_cpp_example static "${link_static[@]}"
check "frogjump.hpp as C++17" cpp_binding c++17
check "frogjump.hpp as C++20" cpp_binding c++20
