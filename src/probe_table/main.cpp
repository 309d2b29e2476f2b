// Runs during the build: chooses each problem's probes, and writes them as C++ source.
#include <fmt/ranges.h>

#include <cstdio>
#include <future>

#include "catalog/catalog.hpp"
#include "search/probes.hpp"
#include "system/files.hpp"

namespace gridstep {
namespace {

std::string table_source() {
  constexpr std::uint32_t pool = 20'000;
  std::vector<std::future<ProbeSeeds>> chosen;
  for (const Problem* problem : catalog())
    chosen.push_back(std::async(choose_probes, std::cref(*problem), pool));
  std::string source =
      "#include \"probe_table/probe_table.hpp\"\n\n"
      "gridstep::ProbeSeeds gridstep::stored_probes(const Problem& problem) {\n";
  for (std::size_t at = 0; at < chosen.size(); ++at) {
    source += fmt::format("  if (problem.name() == \"{}\") return {{\n", catalog()[at]->name());
    for (const auto& seeds : chosen[at].get())
      source += fmt::format("    {{{}}},\n", fmt::join(seeds, ","));
    source += "  };\n";
  }
  return source + "  return choose_probes(problem, 2000);\n}\n";
}

}  // namespace
}  // namespace gridstep

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::invalid_argument("usage: probe_table OUTPUT.cpp");
    gridstep::write_file(argv[1], gridstep::table_source());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
