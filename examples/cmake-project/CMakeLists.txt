# Links an installed frogjump. If CMake cannot find it, pass -DCMAKE_PREFIX_PATH=PREFIX.
cmake_minimum_required(VERSION 3.16)
project(route LANGUAGES CXX)

find_package(frogjump 1 CONFIG REQUIRED)

add_executable(route main.cpp)
target_compile_features(route PRIVATE cxx_std_17)
target_link_libraries(route PRIVATE frogjump::frogjump) # or frogjump::static
