# Most of clang-tidy's time goes on the large headers. So in the compile commands, one unit of all
# the layers stands in for the unit of each. It is never built.
add_library(gridstep_all_layers OBJECT EXCLUDE_FROM_ALL)
gridstep_compile(gridstep_all_layers)
# The build declares each problem's definition(), and the linter must see that first.
target_compile_options(gridstep_all_layers PRIVATE
  "SHELL:-include embedded/catalog.hpp")
target_compile_options(gridstep_tests PRIVATE "SHELL:-include embedded/examples.hpp")

get_property(layers GLOBAL PROPERTY GRIDSTEP_LAYERS)
foreach(layer ${layers})
  set_target_properties(${layer} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  get_target_property(sources ${layer} SOURCES)
  target_sources(gridstep_all_layers PRIVATE ${sources})
  target_include_directories(gridstep_all_layers PRIVATE $<TARGET_PROPERTY:${layer},INCLUDE_DIRECTORIES>)
  target_compile_definitions(gridstep_all_layers PRIVATE $<TARGET_PROPERTY:${layer},COMPILE_DEFINITIONS>)
endforeach()
