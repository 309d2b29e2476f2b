cmake_minimum_required(VERSION 3.25)
project(gridstep VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Exact grid simulations that tell you why your solution is wrong")

option(GRIDSTEP_PROGRAM "Build the command-line program" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSTEP_TESTS "Build the tests" OFF)
option(GRIDSTEP_BENCH "Build the benchmarks" OFF)
option(GRIDSTEP_WERROR "Treat warnings as errors" OFF)
option(GRIDSTEP_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/embed.cmake)
include(cmake/layers.cmake)
add_subdirectory(src)

if(GRIDSTEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDSTEP_BENCH)
  add_subdirectory(bench)
endif()
