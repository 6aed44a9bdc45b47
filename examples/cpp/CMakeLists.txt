cmake_minimum_required(VERSION 3.21)
project(window_game C CXX)

# Uses an installed library if there is one, and otherwise builds the one in this checkout.
find_package(XadrezSorte 0.2 QUIET)
if(NOT XadrezSorte_FOUND)
  add_subdirectory(../.. xadrez-sorte)
endif()

add_executable(spanish_game spanish.cpp)
target_compile_features(spanish_game PRIVATE cxx_std_17)
target_link_libraries(spanish_game PRIVATE XadrezSorte::static)

find_package(SDL2 2.0.22 QUIET)
if(NOT SDL2_FOUND)
  message(WARNING "window_game is left out: it needs SDL2 2.0.22 or later.")
  return()
endif()
find_package(Threads REQUIRED)

add_library(window STATIC sprites.cpp window.cpp)
target_compile_features(window PUBLIC cxx_std_17)
target_include_directories(window PUBLIC .)
target_link_libraries(window PUBLIC XadrezSorte::static SDL2::SDL2 Threads::Threads)

add_executable(window_game main.cpp)
target_link_libraries(window_game PRIVATE window $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
