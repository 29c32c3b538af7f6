cmake_minimum_required(VERSION 3.16)
project(mazewright LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(MW_TESTS "Build the tests (needs cmocka)" OFF)
option(MW_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MW_FUZZ "Build the fuzzers (needs clang)" OFF)
option(MW_WERROR "Treat warnings in src/ as errors" OFF)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# Finds a library, or says which package brings it.
macro(mw_find name module debian homebrew)
    pkg_check_modules(${name} IMPORTED_TARGET ${module})
    if(NOT ${name}_FOUND)
        message(FATAL_ERROR "${module} is missing. Install ${debian} (apt) or ${homebrew} "
                            "(Homebrew), or run scripts/run, which does that for you.")
    endif()
endmacro()
mw_find(CJSON libcjson libcjson-dev cjson)
mw_find(CRYPTO libcrypto>=3 libssl-dev openssl@3)
mw_find(SQLITE sqlite3 libsqlite3-dev sqlite)
mw_find(WEBSOCKETS libwebsockets>=4 libwebsockets-dev libwebsockets)

add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
if(MW_SANITIZE OR MW_FUZZ)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow
                        -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(MW_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(src)
