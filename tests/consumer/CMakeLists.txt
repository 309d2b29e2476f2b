# Another project, which takes gridstep from an installation or, with GRIDSTEP_URL, from git.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(GRIDSTEP_URL)
  include(FetchContent)
  FetchContent_Declare(gridstep GIT_REPOSITORY ${GRIDSTEP_URL} GIT_TAG main)
  FetchContent_MakeAvailable(gridstep)
else()
  find_package(gridstep 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gridstep::gridstep)
