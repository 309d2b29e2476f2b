# Each folder is a target. docs/architecture.md says which may include which.
find_package(xsimd REQUIRED)

# Each vector width has its own flags, so this folder is not compiled as one unit.
add_library(gridstep_simd OBJECT core/simd/vector_ops.cpp core/simd/scalar_ops.cpp)
gridstep_compile(gridstep_simd)
set_target_properties(gridstep_simd PROPERTIES UNITY_BUILD OFF)
target_link_libraries(gridstep_simd PRIVATE xsimd)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|aarch64|arm64")
  target_sources(gridstep_simd PRIVATE core/simd/ops_128.cpp)
  target_compile_definitions(gridstep_simd PRIVATE GRIDSTEP_VECTOR_128)
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_sources(gridstep_simd PRIVATE core/simd/ops_256.cpp)
  target_compile_definitions(gridstep_simd PRIVATE GRIDSTEP_VECTOR_256)
  set_source_files_properties(core/simd/ops_256.cpp PROPERTIES
    COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2;-mpopcnt")
endif()

# utf8proc goes into our archive, so that a program which uses the library links nothing else.
find_library(UTF8PROC_ARCHIVE libutf8proc.a REQUIRED)
add_custom_command(OUTPUT utf8proc.o DEPENDS ${UTF8PROC_ARCHIVE}
  COMMAND ${CMAKE_LINKER} -r --whole-archive ${UTF8PROC_ARCHIVE} -o utf8proc.o)

add_library(gridstep STATIC $<TARGET_OBJECTS:gridstep_simd> utf8proc.o)
add_library(gridstep::gridstep ALIAS gridstep)
target_compile_features(gridstep PUBLIC cxx_std_20)
target_include_directories(gridstep PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

file(GLOB problems CONFIGURE_DEPENDS problems/*)
foreach(folder core model ${problems} catalog)
  gridstep_layer(${folder} HOT)
  get_filename_component(name ${folder} NAME)
  target_sources(gridstep PRIVATE $<TARGET_OBJECTS:gridstep_${name}>)
endforeach()
target_compile_definitions(gridstep_catalog PRIVATE GRIDSTEP_VERSION="${PROJECT_VERSION}")

if(NOT GRIDSTEP_PROGRAM)
  return()
endif()

find_package(CLI11 REQUIRED)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)

# All that the program adds to the library, but for the command line. The tests link it too.
add_library(gridstep_tools STATIC)
target_link_libraries(gridstep_tools PUBLIC gridstep PRIVATE ${CGIF_LIBRARY} ${CURSES_NCURSES_LIBRARY})
foreach(name system search runner render picture page report check play)
  gridstep_layer(${name})
  target_sources(gridstep_tools PRIVATE $<TARGET_OBJECTS:gridstep_${name}>)
endforeach()
file(GLOB harnesses CONFIGURE_DEPENDS runner/harness/*.*)
gridstep_embed(gridstep_runner runner ${harnesses})
file(GLOB assets CONFIGURE_DEPENDS page/assets/*.*)
gridstep_embed(gridstep_page page ${assets})
target_compile_options(gridstep_picture PRIVATE $<$<CONFIG:Release>:-O3>)

add_executable(gridstep_probe_table probe_table/main.cpp)
gridstep_compile(gridstep_probe_table)
target_link_libraries(gridstep_probe_table PRIVATE gridstep_search gridstep_system gridstep)
add_custom_command(OUTPUT probe_table.cpp COMMAND gridstep_probe_table probe_table.cpp
  DEPENDS gridstep_probe_table COMMENT "Choosing the probes")
target_sources(gridstep_tools PRIVATE probe_table.cpp)
gridstep_compile(gridstep_tools)
set_target_properties(gridstep_tools PROPERTIES UNITY_BUILD OFF)

gridstep_layer(cli)
target_link_libraries(gridstep_cli PRIVATE CLI11::CLI11)
add_executable(gridstep_program $<TARGET_OBJECTS:gridstep_cli>)
gridstep_compile(gridstep_program)
target_link_libraries(gridstep_program PRIVATE gridstep_tools)
set_target_properties(gridstep_program PROPERTIES
  OUTPUT_NAME gridstep RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT GRIDSTEP_SANITIZE)
  # Loading libstdc++ takes longer than solving any input that a judge gives.
  target_link_options(gridstep_program PRIVATE -static-libstdc++ -static-libgcc)
endif()
