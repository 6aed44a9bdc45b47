# `cmake --install`. The result can be moved: nothing in it names the prefix.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(FILES "${xds_library_dir}/${xds_static}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
set(runtime_destination "${CMAKE_INSTALL_LIBDIR}")
if(xds_has_shared)
  if(xds_import)
    set(runtime_destination "${CMAKE_INSTALL_BINDIR}")
    install(FILES "${xds_library_dir}/${xds_import}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  endif()
  install(PROGRAMS "${xds_library_dir}/${xds_shared}" DESTINATION "${runtime_destination}")
  if(NOT xds_shared STREQUAL xds_shared_link)
    file(CREATE_LINK ${xds_shared} "${xds_library_dir}/${xds_shared_link}" SYMBOLIC)
    install(FILES "${xds_library_dir}/${xds_shared_link}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  endif()
endif()
install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xadrez-sorte")

set(package_destination "${CMAKE_INSTALL_LIBDIR}/cmake/XadrezSorte")
configure_package_config_file(cmake/XadrezSorteConfig.cmake.in XadrezSorteConfig.cmake
  INSTALL_DESTINATION "${package_destination}"
  PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR runtime_destination
  NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(XadrezSorteConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/XadrezSorteTargets.cmake "${PROJECT_BINARY_DIR}/XadrezSorteConfig.cmake"
  "${PROJECT_BINARY_DIR}/XadrezSorteConfigVersion.cmake" DESTINATION "${package_destination}")

cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
  OUTPUT_VARIABLE pc_to_prefix)
cmake_path(APPEND pc_libdir "\${prefix}" "${CMAKE_INSTALL_LIBDIR}")
cmake_path(APPEND pc_includedir "\${prefix}" "${CMAKE_INSTALL_INCLUDEDIR}")
list(JOIN xds_system_libraries " " pc_system_libraries)
configure_file(cmake/xadrez_sorte.pc.in xadrez_sorte.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/xadrez_sorte.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
