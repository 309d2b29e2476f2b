// libFuzzer's entry. GRIDSTEP_FUZZ_PROBLEM names the problem; scripts/fuzz runs it.
#include <cstdio>
#include <cstdlib>

#include "agreement.hpp"
#include "problems/catalog.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  static const char* const name = std::getenv("GRIDSTEP_FUZZ_PROBLEM");
  const gridstep::Problem* const problem = gridstep::find_problem(name == nullptr ? "" : name);
  const std::string fault = problem == nullptr
                                ? "GRIDSTEP_FUZZ_PROBLEM names no problem"
                                : gridstep::test::disagreement(*problem, {bytes, size});
  if (fault.empty()) return 0;
  std::fprintf(stderr, "%s\n", fault.c_str());
  std::abort();
}
