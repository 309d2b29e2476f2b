# The catalog: a line for each problem, which names its folder.
set(problems
  robots
  maze
  ball
  knights
  turrets
  rudolph
  bread
  forest
  ruins
  trees
  battle
  tails
  seeker
  pacman
  medusa
  escape
)

gridstep_layer(.)
gridstep_problems(gridstep_problems catalog ${problems})
target_compile_definitions(gridstep_problems PRIVATE GRIDSTEP_VERSION="${PROJECT_VERSION}")
target_sources(gridstep PRIVATE $<TARGET_OBJECTS:gridstep_problems>)
foreach(name ${problems})
  target_sources(gridstep PRIVATE $<TARGET_OBJECTS:gridstep_problems_${name}>)
endforeach()
