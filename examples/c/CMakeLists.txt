cmake_minimum_required(VERSION 3.21)
project(first_game C)

# Uses an installed library if there is one, and otherwise builds the one in this checkout.
find_package(XadrezSorte 0.2 QUIET)
if(NOT XadrezSorte_FOUND)
  add_subdirectory(../.. xadrez-sorte)
endif()

add_executable(first_game first_game.c)
target_link_libraries(first_game PRIVATE XadrezSorte::static)
