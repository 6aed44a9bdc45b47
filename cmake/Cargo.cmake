# The target xadrez_sorte_cargo, which leaves the libraries in lib/ of the build folder.

# The C compiler's flags that point it at the target, and then all of them.
separate_arguments(target_flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
if(CMAKE_C_COMPILER_TARGET)
  list(APPEND target_flags "--target=${CMAKE_C_COMPILER_TARGET}")
endif()
if(CMAKE_SYSROOT)
  list(APPEND target_flags "--sysroot=${CMAKE_SYSROOT}")
endif()
separate_arguments(c_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")

separate_arguments(link_flags NATIVE_COMMAND "${CMAKE_SHARED_LINKER_FLAGS}")
set(rustc_options "")
if(APPLE OR rust_target MATCHES "msvc$")
  # rustc finds these systems' linkers itself. On Windows that one takes only MSVC's flags.
  if(WIN32 AND NOT MSVC)
    set(link_flags "")
  endif()
elseif(CMAKE_CROSSCOMPILING OR NOT rust_target STREQUAL rust_host)
  set(rustc_options "-Clinker=${CMAKE_C_COMPILER}")
  list(PREPEND link_flags ${target_flags} ${c_flags})
elseif(link_flags)
  set(rustc_options "-Clinker=${CMAKE_C_COMPILER}")
  list(PREPEND link_flags ${target_flags})
endif()
list(TRANSFORM link_flags PREPEND -Clink-arg=)

get_filename_component(cargo_dir "${XADREZ_SORTE_CARGO_TARGET_DIR}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
set(cargo_options "")
if(NOT XADREZ_SORTE_ENGINE)
  set(cargo_options --no-default-features)
  # The files have the same names with the engine, and one must never be taken for the other.
  string(APPEND cargo_dir /without-engine)
endif()
set(built "${cargo_dir}/${rust_target}/release")
set(lib "${PROJECT_BINARY_DIR}/lib")
file(MAKE_DIRECTORY "${lib}")

set(outputs "")
set(libraries "")
# xds_derive(FROM TO COMMAND...): makes a file of lib/ from one that cargo writes.
function(xds_derive from to)
  add_custom_command(OUTPUT "${lib}/${to}" DEPENDS "${built}/${from}" ${ARGN} VERBATIM)
  set(outputs ${outputs} "${built}/${from}" PARENT_SCOPE)
  set(libraries ${libraries} "${lib}/${to}" PARENT_SCOPE)
endfunction()
macro(xds_copy from to)
  xds_derive(${from} ${to} COMMAND "${CMAKE_COMMAND}" -E copy "${built}/${from}" "${lib}/${to}")
endmacro()

if(NOT xds_has_shared)
  list(APPEND cargo_options --crate-type staticlib)
else()
  xds_copy(${xds_shared_link} ${xds_shared})
  if(xds_import)
    xds_copy(${xds_import} ${xds_import})
  endif()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_OBJCOPY)
  # One object whose only global symbols are xds_, so that it cannot clash with another Rust library.
  # Link-time optimisation has put all the functions together, so naming one brings them all.
  list(FILTER c_flags INCLUDE REGEX "^(-m|--target=)")
  # A C toolchain for musl may have no unwinder that works, so Rust brings one.
  xds_ask_rustc(rust_libraries --print target-libdir --target ${rust_target})
  file(GLOB unwinder "${rust_libraries}/self-contained/libunwind.a")
  xds_derive(${xds_static} ${xds_static}
    COMMAND "${CMAKE_C_COMPILER}" ${target_flags} ${c_flags} -r -nostdlib -u xds_version
      "${built}/${xds_static}" ${unwinder} -o xadrez_sorte.o
    COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=xds_* --remove-section=.group
      --remove-section=.llvmbc --remove-section=.llvmcmd --strip-debug xadrez_sorte.o
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${lib}/${xds_static}"
    COMMAND "${CMAKE_AR}" rcs "${lib}/${xds_static}" xadrez_sorte.o)
else()
  xds_copy(${xds_static} ${xds_static})
endif()

# Cargo knows best what is out of date, so it runs at every build.
add_custom_target(xadrez_sorte_cargo_build
  COMMAND "${CMAKE_COMMAND}" -E env ${apple_environment}
    "${XADREZ_SORTE_CARGO}" rustc --release --locked --package xadrez-sorte-ffi --lib
    --target ${rust_target} --target-dir "${cargo_dir}" ${cargo_options}
    -- ${rustc_options} ${link_flags}
  BYPRODUCTS ${outputs} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
add_custom_target(xadrez_sorte_cargo ALL DEPENDS ${libraries})
add_dependencies(xadrez_sorte_cargo xadrez_sorte_cargo_build)
