// The list of problems, and what <gridstep/gridstep.hpp> declares.
#include "problems/catalog.hpp"

#include <algorithm>
#include <numeric>

#include "core/unicode.hpp"
#include "embedded/catalog.hpp"
#include "gridstep/gridstep.hpp"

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

/// A name without what people type differently: case, spaces, hyphens and apostrophes.
std::u32string plain_name(std::string_view name) {
  const std::string tight = without_spaces(composed(name));
  std::u32string plain;
  for (std::string_view rest = tight; !rest.empty();
       rest.remove_prefix(first_character(rest).bytes)) {
    const char32_t code = first_character(rest).code;
    if (std::u32string_view(U"-_'’").find(code) == std::u32string_view::npos)
      plain += is_letter(rest[0]) ? code | U' ' : code;
  }
  return plain;
}

std::vector<std::u32string> plain_names(const Problem& problem) {
  std::vector<std::u32string> names{plain_name(problem.name)};
  for (const Lang lang : {Lang::en, Lang::ko})
    names.push_back(plain_name(problem.statement.title.in(lang)));
  for (const std::string_view alias : problem.aliases) names.push_back(plain_name(alias));
  return names;
}

/// How many characters must be added, dropped or changed to make one the other.
std::size_t edit_distance(const std::u32string& a, const std::u32string& b) {
  std::vector<std::size_t> costs(b.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char32_t letter : a) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t at = 1; at < costs.size(); ++at) {
      const std::size_t changed =
          std::exchange(diagonal, costs[at]) + (letter == b[at - 1] ? 0 : 1);
      costs[at] = std::min({changed, costs[at] + 1, costs[at - 1] + 1});
    }
  }
  return costs.back();
}

}  // namespace

std::span<const Problem* const> catalog() {
  static const std::vector<std::unique_ptr<Problem>> owned = embedded::make_catalog();
  static const std::vector<const Problem*> problems = [] {
    std::vector<const Problem*> all;
    for (const std::unique_ptr<Problem>& problem : owned) all.push_back(problem.get());
    return all;
  }();
  return problems;
}

const Problem* find_problem(std::string_view name) {
  if (const auto exact = std::ranges::find(catalog(), name, &Problem::name);
      exact != catalog().end())
    return *exact;
  for (const Problem* problem : catalog()) {
    if (std::ranges::count(plain_names(*problem), plain_name(name)) > 0) return problem;
  }
  return nullptr;
}

const Problem* closest_problem(std::string_view name) {
  const std::u32string typed = plain_name(name);
  // Two syllables of Hangul say as much as four letters.
  const bool is_telling = typed.size() >= (has_hangul(composed(name)) ? 2U : 4U);
  std::size_t least = std::min<std::size_t>(typed.size() / 2, 2 + typed.size() / 8) + 1;
  const Problem* closest = nullptr;
  for (const Problem* problem : catalog()) {
    for (const std::u32string& known : plain_names(*problem)) {
      const bool is_part = is_telling && known.find(typed) != std::u32string::npos;
      const std::size_t distance = is_part ? 1 : edit_distance(typed, known);
      if (distance >= least) continue;
      least = distance;
      closest = problem;
    }
  }
  return closest;
}

const Problem* problem_that_reads(std::string_view head, bool cut, const Problem& tried) {
  std::vector<const Problem*> readers;
  for (const Problem* problem : catalog()) {
    if (problem != &tried && reads_without_fault(*problem, head, cut)) readers.push_back(problem);
  }
  return readers.size() == 1 ? readers[0] : nullptr;
}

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
