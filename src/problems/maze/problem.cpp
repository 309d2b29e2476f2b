// What checking needs beside the rules and the mistakes. The generators are in generate.cpp.
#include "api.hpp"

namespace gridstep::maze {
namespace {

/// A wall must outlast the rotations to matter, so that much strength says nothing.
std::vector<Message> traits(const Record& input) {
  std::vector<Message> clauses = large_sizes(input);
  const int strongest = std::ranges::max(input.values("walls"));
  if (strongest > 0)
    clauses.push_back(strongest > input["K"] ? say::has_strength(strongest) : say::has_wall);
  return clauses;
}

}  // namespace

Definition definition() {
  return {.aliases = {"maze-runner"},
          .statement = say::statement,
          .format = format_text(),
          .labels = {{"runners", say::runner_number}, {"exit", say::exit_label}},
          .start = start_game<Maze>,
          .mistakes = mistakes,
          .generators = generators,
          .traits = traits,
          .kernel = fast_solver()};
}

}  // namespace gridstep::maze
