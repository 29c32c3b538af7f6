# Builds against an installed Mazewright: cmake -S examples -B build-examples
cmake_minimum_required(VERSION 3.16)
project(mazewright_examples LANGUAGES C)
find_package(mazewright 0.1 REQUIRED)

foreach(name print solve)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE mazewright::mazewright)
endforeach()
