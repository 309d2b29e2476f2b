add_executable(gridstep_fuzz parsers.cpp)
gridstep_compile(gridstep_fuzz)
target_link_libraries(gridstep_fuzz PRIVATE gridstep)
target_link_options(gridstep_fuzz PRIVATE -fsanitize=fuzzer)
