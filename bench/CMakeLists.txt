find_package(benchmark REQUIRED)

foreach(name workloads baseline loops)
  add_executable(gridstep_${name} ${name}.cpp)
  gridstep_compile(gridstep_${name})
  set_target_properties(gridstep_${name} PROPERTIES OUTPUT_NAME ${name} UNITY_BUILD OFF)
endforeach()
# The yardstick gets every advantage. gridstep itself is the portable build.
target_compile_options(gridstep_baseline PRIVATE -O3 -march=native)
target_link_libraries(gridstep_loops PRIVATE gridstep benchmark::benchmark_main)
