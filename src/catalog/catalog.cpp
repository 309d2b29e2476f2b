#include "catalog/catalog.hpp"

#include <algorithm>
#include <array>

#include "problems/ball/problem.hpp"
#include "problems/maze/problem.hpp"
#include "problems/robots/problem.hpp"

namespace gridstep {
namespace {

/// Whether the problem finds no fault in `head` itself. The game is not played.
bool reads_without_fault(const Problem& problem, std::string_view head, bool cut) {
  struct Enough : std::exception {};
  const Source whole = text_source(head);
  const Source source = [&](std::span<char> buffer) {
    const std::size_t count = whole(buffer);
    if (count == 0 && cut) throw Enough();
    return count;
  };
  try {
    Scanner scanner(source);
    problem.trace(scanner, {.last_turn = 0}, [](const Frame& /*start*/) { throw Enough(); });
  } catch (const InputError&) {
    return false;
  } catch (const Enough&) {
    return true;
  }
  return true;
}

}  // namespace

std::span<const Problem* const> catalog() {
  static const std::array problems{&robots::problem(), &maze::problem(), &ball::problem()};
  return problems;
}

const Problem* find_problem(std::string_view name) {
  for (const Problem* problem : catalog()) {
    if (std::ranges::count(problem->names(), name) > 0) return problem;
  }
  return nullptr;
}

const Problem* problem_that_reads(std::string_view head, bool cut, const Problem& tried) {
  for (const Problem* problem : catalog()) {
    if (problem != &tried && reads_without_fault(*problem, head, cut)) return problem;
  }
  return nullptr;
}

}  // namespace gridstep
