# Builds the C library with cargo, and gives XadrezSorte::static and XadrezSorte::shared.
cmake_minimum_required(VERSION 3.21)

file(STRINGS include/xadrez_sorte.h version REGEX "#define XDS_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(XadrezSorte VERSION ${version} DESCRIPTION "Xadrez da Sorte, chess with two dice" LANGUAGES C)

set(XADREZ_SORTE_RUST_TARGET "" CACHE STRING "The Rust target to build for; empty to follow the C toolchain")
set(XADREZ_SORTE_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
option(XADREZ_SORTE_ENGINE "Include the computer player, simulations, reviews and sessions" ON)
option(XADREZ_SORTE_INSTALL "Install the libraries and headers" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Files.cmake)
include(cmake/Rust.cmake)
include(cmake/Apple.cmake)
include(cmake/Cargo.cmake)

set(xds_library_dir "${PROJECT_BINARY_DIR}/lib")
set(xds_runtime_dir "${xds_library_dir}")
set(xds_include_dir "${PROJECT_SOURCE_DIR}/include")
include(cmake/XadrezSorteTargets.cmake)
foreach(kind static shared)
  if(TARGET XadrezSorte::${kind})
    set_target_properties(XadrezSorte::${kind} PROPERTIES IMPORTED_GLOBAL TRUE)
    add_dependencies(XadrezSorte::${kind} xadrez_sorte_cargo)
  endif()
endforeach()

if(XADREZ_SORTE_INSTALL)
  include(cmake/Install.cmake)
endif()
