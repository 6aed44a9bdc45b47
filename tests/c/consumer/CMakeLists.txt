# A user's project. tests/parts/c.sh copies it out of the checkout, with examples/c/first_game.c.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(CHECKOUT)
  add_subdirectory("${CHECKOUT}" xadrez-sorte EXCLUDE_FROM_ALL)
else()
  find_package(XadrezSorte 0.1 REQUIRED)
endif()

foreach(kind static shared)
  if(TARGET XadrezSorte::${kind})
    add_executable(${kind} first_game.c)
    target_link_libraries(${kind} PRIVATE XadrezSorte::${kind})
  endif()
endforeach()
