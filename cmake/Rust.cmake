# Finds Rust and the `rust_target` that suits the C toolchain. It also sets `xds_has_shared`, and
# `xds_system_libraries` and `xds_link_options`, which go with the static library.

# rustup's Rust comes before a system's, which is often too old.
set(rustup_folder "$ENV{HOME}/.cargo/bin")
if(NOT "$ENV{CARGO_HOME}" STREQUAL "")
  list(PREPEND rustup_folder "$ENV{CARGO_HOME}/bin")
endif()
find_program(XADREZ_SORTE_CARGO cargo HINTS ${rustup_folder} NO_CMAKE_FIND_ROOT_PATH)
find_program(XADREZ_SORTE_RUSTC rustc HINTS ${rustup_folder} NO_CMAKE_FIND_ROOT_PATH)
if(NOT XADREZ_SORTE_CARGO OR NOT XADREZ_SORTE_RUSTC)
  message(FATAL_ERROR "Building xadrez-sorte needs Rust. Install it from https://rustup.rs")
endif()

function(xds_ask_rustc answer)
  execute_process(COMMAND "${XADREZ_SORTE_RUSTC}" ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
  set(${answer} "${output}" PARENT_SCOPE)
endfunction()

xds_ask_rustc(rust_host --print host-tuple)
set(probe "${PROJECT_BINARY_DIR}/probe")
set(rust_target "${XADREZ_SORTE_RUST_TARGET}")
if(NOT rust_target)
  if(CMAKE_OSX_ARCHITECTURES MATCHES ";")
    message(FATAL_ERROR "Rust builds for one architecture at a time. Set CMAKE_OSX_ARCHITECTURES "
                        "to each in turn, or set XADREZ_SORTE_RUST_TARGET.")
  endif()
  try_compile(xds_never_compiles "${probe}" "${CMAKE_CURRENT_LIST_DIR}/rust_target.c"
    OUTPUT_VARIABLE errors)
  if(errors MATCHES "error[^\n]* target=([a-z0-9_]+-[a-z0-9-]+)")
    set(rust_target ${CMAKE_MATCH_1})
    # A distribution's Rust may name its own vendor, as Alpine's does.
    string(REPLACE "-unknown-" "-[a-z]+-" any_vendor "^${rust_target}$")
    if(rust_host MATCHES "${any_vendor}")
      set(rust_target ${rust_host})
    endif()
  elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "No Rust target is known for this C toolchain. "
                        "Set XADREZ_SORTE_RUST_TARGET to one from: rustc --print target-list")
  else()
    set(rust_target ${rust_host})
  endif()
endif()
message(STATUS "xadrez-sorte: the Rust target is ${rust_target}")

# An empty library makes rustc list what its standard library links to on this target.
file(WRITE "${probe}/probe.rs" "")
execute_process(
  COMMAND "${XADREZ_SORTE_RUSTC}" "${probe}/probe.rs" --crate-type staticlib --target ${rust_target}
    --out-dir "${probe}" --print native-static-libs --color never
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE notes)
if(failed)
  message(FATAL_ERROR "Rust cannot build for ${rust_target}. Run `rustup target add ${rust_target}`, "
                      "or set XADREZ_SORTE_RUST_TARGET.\n${notes}")
endif()
string(REGEX MATCH "native-static-libs: ([^\r\n]*)" notes "${notes}")
string(REGEX MATCHALL "-framework [^ ]+|[^ ]+" xds_system_libraries "${CMAKE_MATCH_1}")
# The C compiler picks its own runtime, and naming libgcc_s would rule out `-static`.
list(FILTER xds_system_libraries EXCLUDE REGEX
  "^(-lgcc_s|-lunwind|-lc|-lSystem|/defaultlib:.*|msvcrt.lib)$")
if(EMSCRIPTEN)
  # Panics are caught as exceptions, whose kind changed in Rust 1.93.
  xds_ask_rustc(rust_version --version)
  string(REGEX MATCH "[0-9.]+" rust_version "${rust_version}")
  if(rust_version VERSION_LESS 1.93)
    list(APPEND xds_system_libraries -fexceptions)
  else()
    list(APPEND xds_system_libraries -fwasm-exceptions)
  endif()
endif()

# Without this a game gets the whole library. MSVC's release builds and Emscripten need no option.
set(xds_link_options "")
if(rust_target MATCHES "-apple-")
  set(xds_link_options -Wl,-dead_strip)
elseif(NOT rust_target MATCHES "(msvc|emscripten)$")
  set(xds_link_options -Wl,--gc-sections)
endif()

xds_ask_rustc(cfg --print cfg --target ${rust_target})
math(EXPR bits "8 * ${CMAKE_SIZEOF_VOID_P}")
if(NOT cfg MATCHES "target_pointer_width=\"${bits}\"")
  message(FATAL_ERROR "The C compiler has ${bits}-bit pointers, and ${rust_target} does not. "
                      "Set XADREZ_SORTE_RUST_TARGET to a target that matches it.")
endif()

# rustc names no file for a kind of library that the target lacks.
xds_ask_rustc(shared_name "${probe}/probe.rs" --crate-type cdylib --target ${rust_target}
  --print file-names)
get_property(xds_has_shared GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT shared_name OR EMSCRIPTEN)
  set(xds_has_shared FALSE)
endif()
file(REMOVE_RECURSE "${probe}")
