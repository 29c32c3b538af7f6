add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${MW_WERROR}>:-Werror>)

# Each folder is a library that links only what it may use, so a wrong-way call fails to link.
function(mw_folder name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(mw_${name} STATIC ${sources})
    target_link_libraries(mw_${name} PUBLIC ${ARGN})
endfunction()

function(mw_embed target name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
    add_custom_command(
        OUTPUT ${name}.c
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DOUTPUT=${name}.c "-DFILES=${files}" -P ${script}
        DEPENDS ${files} ${script}
        VERBATIM)
    target_sources(${target} PRIVATE ${name}.c)
endfunction()

mw_folder(base PkgConfig::CJSON Threads::Threads m)
target_include_directories(mw_base PUBLIC . ${PROJECT_SOURCE_DIR}/include)
mw_embed(mw_base mw_embedded_blocks data/blocks.txt)
mw_folder(maze mw_base)
mw_folder(blocks mw_maze)
mw_embed(mw_blocks mw_embedded_palettes blockpalettes/*.json)
mw_embed(mw_blocks mw_embedded_colours data/colours.txt)
mw_folder(words mw_blocks)
mw_folder(formats mw_words PkgConfig::PNG PkgConfig::ZIP ${HARU_LIBRARY})
target_include_directories(mw_formats SYSTEM PRIVATE ${HARU_INCLUDE})
include(${PROJECT_SOURCE_DIR}/cmake/Library.cmake)
if(NOT MW_PROGRAM)
    return()
endif()

mw_folder(config mw_words)
mw_folder(store mw_base PkgConfig::SQLITE)
mw_folder(game mw_blocks PkgConfig::CRYPTO)
mw_folder(chat mw_formats mw_config mw_store mw_game)
mw_folder(sim mw_base PkgConfig::CRYPTO PkgConfig::WEBSOCKETS)
mw_folder(api mw_chat PkgConfig::QRENCODE)
mw_embed(mw_api mw_embedded_web web/*.js web/*.css web/*.html web/*.svg)
mw_folder(server mw_api PkgConfig::WEBSOCKETS)
mw_folder(cli mw_server mw_sim)

add_executable(mazewright cli/main.c)
target_link_libraries(mazewright PRIVATE mw_cli)
set_target_properties(mazewright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS mazewright)
