// What a problem provides. Everything above this layer works through it, and knows no name.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include <optional>
#include "core/scanner.hpp"
#include "core/simd/vector_ops.hpp"
#include "model/family.hpp"
#include "model/frame.hpp"
#include "model/mistake.hpp"

namespace gridstep {

using Json = nlohmann::ordered_json;

/// Which limits an input must keep.
enum class Scope { judge, engine };

struct Limit {
  Message what;
  Message judge;
  Message engine;
};

/// A problem in words.
struct Statement {
  Message title;
  Message source;
  Message setting;
  std::vector<Message> rules;  ///< Rule 1 first.
  Message input_format;
  Message output_format;
  std::vector<Limit> limits;
};

/// What a solution in C or C++ may use.
struct Allowance {
  double cpu_seconds;
  int megabytes;
  /// The judge also accepts a solution that reads input.txt, as CodeTree has since December 2024.
  bool input_file = false;
};

/// For a judge that calls a function with some integers and then a table of them. A program gets
/// the integers, the number of rows, and the rows.
struct Signature {
  std::string_view function;
  int integers;
  int row_width;
};

struct SolveOptions {
  const VectorOps* ops = &best_vector_ops();
  Progress progress;
};

/// What a kernel found. An answer can be 200 MB, so it is written in pieces.
class Answer {
 public:
  virtual ~Answer() = default;
  /// Exactly what the judge expects.
  virtual void write(const Sink& sink) const = 0;
  virtual Json final_state() const = 0;

  std::string text() const {
    std::string whole;
    write([&whole](std::string_view piece) { whole += piece; });
    return whole;
  }
};

/// Methods that read an input throw ParseError.
class Problem {
 public:
  virtual ~Problem() = default;

  /// The name first, then its aliases.
  virtual std::vector<std::string_view> names() const = 0;
  std::string_view name() const { return names().front(); }
  virtual Statement statement() const = 0;
  /// The official sample inputs.
  virtual std::vector<std::string_view> samples() const = 0;
  /// The number of the first row and column in its texts.
  virtual int origin() const = 0;

  /// By the kernel.
  virtual std::unique_ptr<Answer> solve(Scanner& input, const SolveOptions& options) const = 0;
  /// Passes only what the judge could give.
  virtual void validate(std::string_view input) const = 0;
  /// By the reference. The whole input is read before the first frame.
  virtual void trace(Scanner& input, const TraceOptions& options, const FrameSink& sink) const = 0;

  /// In any layout, within the judge's limits.
  virtual CasePtr read_case(Scanner& input) const = 0;
  /// Lightest first. The first is the one tiny family.
  virtual std::vector<Family> families() const = 0;
  /// The commonest first.
  virtual std::vector<Mistake> mistakes() const = 0;
  virtual Allowance allowance() const = 0;
  virtual std::optional<Signature> signature() const { return std::nullopt; }
};

}  // namespace gridstep
