// What <gridstep/gridstep.hpp> declares.
#include <stdexcept>

#include "catalog/catalog.hpp"
#include "gridstep/gridstep.hpp"

namespace gridstep {

std::string solve(std::string_view problem, std::string_view input) {
  const Problem* const found = find_problem(problem);
  if (found == nullptr) {
    throw std::invalid_argument("gridstep: no problem is called \"" + std::string(problem) + "\"");
  }
  Scanner scanner(text_source(input));
  return found->solve(scanner, {})->text();
}

std::string_view version() { return GRIDSTEP_VERSION; }

}  // namespace gridstep
