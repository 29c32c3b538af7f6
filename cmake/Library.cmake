# libmazewright as a shared library, and what `cmake --install` puts in place for it.
include(CMakePackageConfigHelpers)

add_library(library SHARED ${PROJECT_SOURCE_DIR}/src/library/library.c)
target_link_libraries(library PRIVATE mw_formats)
target_include_directories(library INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(library PROPERTIES OUTPUT_NAME mazewright EXPORT_NAME mazewright
                                         VERSION ${PROJECT_VERSION} SOVERSION 0)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mazewright)
install(TARGETS library EXPORT mazewright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/mazewright TYPE INCLUDE)
install(EXPORT mazewright NAMESPACE mazewright:: FILE mazewright-config.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(mazewright-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazewright-config-version.cmake
        DESTINATION ${package_folder})

# The paths start from the file's own folder, so that `--prefix` may differ from the configured one.
file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/mazewright.pc.in mazewright.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazewright.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
