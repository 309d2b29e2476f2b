# How every target of the project is compiled.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

function(gridstep_compile target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json)
  # A folder is compiled as one unit, which parses the large headers once.
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_EXTENSIONS OFF CXX_STANDARD 20
    POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON CXX_VISIBILITY_PRESET hidden)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
    -Wno-missing-field-initializers
    # g++ 12 gives these falsely inside std::string and std::optional.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
    $<$<BOOL:${GRIDSTEP_WERROR}>:-Werror>)
  if(GRIDSTEP_SANITIZE)
    target_compile_options(${target} PRIVATE
      -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE -fsanitize=address,undefined)
  endif()
endfunction()

# Makes the sources of `folder` the target gridstep_<name>. HOT marks code that is worth -O3.
function(gridstep_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "")
  get_filename_component(name ${folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(gridstep_${name} OBJECT ${sources})
  gridstep_compile(gridstep_${name})
  set_property(GLOBAL APPEND PROPERTY GRIDSTEP_LAYERS gridstep_${name})
  if(NOT arg_HOT)
    target_compile_options(gridstep_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
