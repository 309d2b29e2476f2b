// What must hold for any bytes at all.
#pragma once

#include "engine/model/problem.hpp"
#include "kernels/simd/vector_ops.hpp"

namespace gridstep::test {

inline constexpr std::string_view refusal = "refused at ";

/// The answer, or the error with its position. The text comes in pieces of `piece` bytes.
inline std::string result_of(const Problem& problem, std::string_view text, const VectorOps& ops,
                             std::size_t piece) {
  try {
    Scanner scanner([source = text_source(text), piece](std::span<char> buffer) {
      return source(buffer.first(std::min(piece, buffer.size())));
    });
    // A few bytes can ask for a million turns, which would tell nothing more about the parser.
    const auto stop_early = [](std::int64_t turn, std::int64_t /*turns*/) {
      if (turn > 200) throw std::range_error("a long game");
    };
    return problem.solve(scanner, {&ops, stop_early})->text();
  } catch (const InputError& error) {
    return std::string(refusal) + error.what();
  } catch (const std::range_error&) {
    return "";
  }
}

inline std::string answer_by_reference(const Problem& problem, std::string_view text) {
  std::string answer;
  Scanner scanner(text_source(text));
  problem.trace(scanner, {.window = {2, 2, {}}, .max_events = 1},
                [&answer](const Frame& frame) { answer = frame.answer; });
  return answer;
}

inline bool is_valid(const Problem& problem, std::string_view text) {
  try {
    problem.validate(text);
  } catch (const InputError&) {
    return false;
  }
  return true;
}

/// Reading and writing are separate code, so each tests the other, also where there is no kernel.
inline std::string fault_in_writing(const Problem& problem, std::string_view valid_text,
                                    const std::string& answer) {
  Scanner scanner(text_source(valid_text));
  const CasePtr read = problem.read_case(scanner);
  const std::string written = read->text();
  if (!is_valid(problem, written)) return "valid, but not as written:\n" + written;
  if (result_of(problem, read->program_input(), best_vector_ops(), written.size()) != answer)
    return "another answer as written:\n" + written;
  return "";
}

/// Empty if every vector width, every way to cut the text, the narrated game, the input as we
/// write it and `validate` agree.
inline std::string disagreement(const Problem& problem, std::string_view text) {
  const std::string result = result_of(problem, text, best_vector_ops(), 1 << 20);
  std::size_t piece = 1 + text.size() % 61;
  for (const VectorOps* ops : runnable_vector_ops()) {
    const std::string other = result_of(problem, text, *ops, std::exchange(piece, 7 * piece));
    if (other != result) return (result + "\nbut at another width, in pieces:\n").append(other);
  }
  const bool is_refused = result.starts_with(refusal);
  if (is_valid(problem, text) && is_refused) return "valid, but " + result;
  if (is_refused || result.empty()) return "";
  const std::string expected = answer_by_reference(problem, text);
  if (expected != result) return "solved:\n" + result + "narrated:\n" + expected;
  return is_valid(problem, text) ? fault_in_writing(problem, text, result) : "";
}

}  // namespace gridstep::test
