cmake_minimum_required(VERSION 3.21)
project(first_game C)

find_package(XadrezSorte 0.1 REQUIRED)
add_executable(first_game first_game.c)
target_link_libraries(first_game PRIVATE XadrezSorte::static)
