# The C and C++ tests, against an installed library. tests/parts/c.sh builds and runs them.
cmake_minimum_required(VERSION 3.21)
project(xadrez_sorte_tests C CXX)
enable_testing()

find_package(XadrezSorte REQUIRED)
find_package(Threads REQUIRED)
get_filename_component(root ../.. ABSOLUTE)

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
# Otherwise the headers would count as the system's, and their warnings would be hidden.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
add_compile_definitions(_XOPEN_SOURCE=700)

function(check name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_test(NAME ${name} COMMAND ${name} "${PROJECT_BINARY_DIR}" WORKING_DIRECTORY "${root}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

add_library(sanitized INTERFACE)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(sanitized INTERFACE ${sanitizers})
target_link_libraries(sanitized INTERFACE ${sanitizers} XadrezSorte::shared Threads::Threads)

check(abi abi.c XadrezSorte::shared)
set_target_properties(abi PROPERTIES C_STANDARD 11)
check(conformance conformance.c sanitized cjson)
check(game game.c sanitized)
check(session session.c sanitized)
check(misuse misuse.c sanitized)
check(threads threads.c sanitized)
check(limits limits.c XadrezSorte::static)
check(no_allocation no_allocation.c XadrezSorte::static
  -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign)
check(cpp_api ../cpp/api.cpp sanitized)
check(cpp_api_without_exceptions ../cpp/api.cpp XadrezSorte::static)
target_compile_options(cpp_api_without_exceptions PRIVATE -fno-exceptions -fno-rtti)
check(cpp_engine ../cpp/engine.cpp sanitized)
check(cpp_coach ../cpp/coach.cpp sanitized)

add_subdirectory("${root}/examples/cpp" window_game)
target_compile_options(window PRIVATE -O1)
check(cpp_window ../cpp/window.cpp window)
