gridstep_layer(.)
if(NOT EMSCRIPTEN)
  return()  # It is only linted.
endif()

add_executable(engine $<TARGET_OBJECTS:gridstep_browser>)
set_target_properties(engine PROPERTIES SUFFIX .mjs LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(engine PRIVATE gridstep_tools)
target_link_options(engine PRIVATE --no-entry -O1 --js-library=${PROJECT_SOURCE_DIR}/web/engine/library.js
  -sENVIRONMENT=worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  -sEXPORTED_FUNCTIONS=_gridstep_serve,_malloc)
