# Builds each of PROGRAMS, a list of C files without their ending, against both libraries.
cmake_minimum_required(VERSION 3.16)
project(cross_tests C)
set(CMAKE_C_STANDARD 11)
find_package(frogjump 1 CONFIG REQUIRED)

foreach(program IN LISTS PROGRAMS)
  get_filename_component(name "${program}" NAME)
  add_executable(${name}-shared "${program}.c")
  target_link_libraries(${name}-shared PRIVATE frogjump::frogjump -pthread)
  add_executable(${name}-static "${program}.c")
  target_link_libraries(${name}-static PRIVATE frogjump::static -pthread)
endforeach()
