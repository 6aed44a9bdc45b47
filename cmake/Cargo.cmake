# The target xadrez_sorte_cargo, which leaves the libraries in lib/ of the build folder, and
# `xds_system_libraries`, which the static one needs.

find_program(XADREZ_SORTE_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
find_program(XADREZ_SORTE_RUSTC rustc HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
if(NOT XADREZ_SORTE_CARGO OR NOT XADREZ_SORTE_RUSTC)
  message(FATAL_ERROR "Building xadrez-sorte needs Rust. Install it from https://rustup.rs")
endif()

set(rust_target "${XADREZ_SORTE_RUST_TARGET}")
if(NOT rust_target)
  if(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "To cross-compile, set XADREZ_SORTE_RUST_TARGET, "
                        "for example to aarch64-unknown-linux-gnu.")
  endif()
  execute_process(COMMAND "${XADREZ_SORTE_RUSTC}" --print host-tuple
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE rust_target OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endif()

# An empty library makes rustc list what its standard library links to on this target.
file(WRITE "${PROJECT_BINARY_DIR}/probe/probe.rs" "")
execute_process(
  COMMAND "${XADREZ_SORTE_RUSTC}" "${PROJECT_BINARY_DIR}/probe/probe.rs" --crate-type staticlib
    --target ${rust_target} --out-dir "${PROJECT_BINARY_DIR}/probe" --print native-static-libs
    --color never
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE notes)
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/probe")
if(failed OR NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
  message(FATAL_ERROR "Rust cannot build for ${rust_target}. "
                      "Try: rustup target add ${rust_target}\n${notes}")
endif()
string(REGEX MATCHALL "-framework [^ ]+|[^ ]+" xds_system_libraries "${CMAKE_MATCH_1}")
# The C compiler picks its own runtime, and naming libgcc_s would rule out `-static`.
list(FILTER xds_system_libraries EXCLUDE REGEX "^(-lgcc_s|-lc|-lSystem|/defaultlib:.*|msvcrt.lib)$")

set(cargo_options "")
if(CMAKE_CROSSCOMPILING AND NOT MSVC AND NOT APPLE)
  # The link runs through the toolchain's C compiler, with the flags that point it at the target.
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET)
    list(APPEND flags "--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND flags "--sysroot=${CMAKE_SYSROOT}")
  endif()
  list(TRANSFORM flags REPLACE "^(.+)$" "'-Clink-arg=\\1'")
  list(JOIN flags "," flags)
  list(APPEND cargo_options --config "target.${rust_target}.linker='${CMAKE_C_COMPILER}'"
                            --config "target.${rust_target}.rustflags=[${flags}]")
endif()

get_filename_component(cargo_dir "${XADREZ_SORTE_CARGO_TARGET_DIR}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
set(built "${cargo_dir}/${rust_target}/release")
set(lib "${PROJECT_BINARY_DIR}/lib")
file(MAKE_DIRECTORY "${lib}")

# Cargo knows best what is out of date, so it runs at every build.
set(outputs "${built}/${xds_static}" "${built}/${xds_shared_link}")
if(xds_import)
  list(APPEND outputs "${built}/${xds_import}")
endif()
add_custom_target(xadrez_sorte_cargo_build
  COMMAND "${XADREZ_SORTE_CARGO}" build --release --locked --package xadrez-sorte-ffi
    --target ${rust_target} --target-dir "${cargo_dir}" ${cargo_options}
  BYPRODUCTS ${outputs} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)

set(libraries "")
function(xds_copy from to)
  add_custom_command(OUTPUT "${lib}/${to}" DEPENDS "${built}/${from}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${built}/${from}" "${lib}/${to}" VERBATIM)
  set(libraries ${libraries} "${lib}/${to}" PARENT_SCOPE)
endfunction()

xds_copy(${xds_shared_link} ${xds_shared})
if(xds_import)
  xds_copy(${xds_import} ${xds_import})
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_OBJCOPY)
  # One object whose only global symbols are xds_, so that it cannot clash with another Rust library.
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  list(FILTER flags INCLUDE REGEX "^-m")
  if(CMAKE_C_COMPILER_TARGET)
    list(APPEND flags "--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  set(header "${PROJECT_SOURCE_DIR}/include/xadrez_sorte.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
  file(STRINGS "${header}" declarations REGEX "^[A-Za-z].*xds_")
  string(REGEX MATCHALL "xds_[a-z_]+" functions "${declarations}")
  list(TRANSFORM functions PREPEND "-u;")
  add_custom_command(OUTPUT "${lib}/${xds_static}" DEPENDS "${built}/${xds_static}"
    COMMAND "${CMAKE_C_COMPILER}" ${flags} -r -nostdlib ${functions} "${built}/${xds_static}"
      -o xadrez_sorte.o
    COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=xds_* --remove-section=.group
      --remove-section=.llvmbc --remove-section=.llvmcmd --strip-debug xadrez_sorte.o
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${lib}/${xds_static}"
    COMMAND "${CMAKE_AR}" rcs "${lib}/${xds_static}" xadrez_sorte.o VERBATIM)
  list(APPEND libraries "${lib}/${xds_static}")
else()
  xds_copy(${xds_static} ${xds_static})
endif()

add_custom_target(xadrez_sorte_cargo ALL DEPENDS ${libraries})
add_dependencies(xadrez_sorte_cargo xadrez_sorte_cargo_build)
