#include "native/folder/programs.hpp"

#include <deque>

#include "core/unicode.hpp"
#include "engine/search/compare.hpp"
#include "native/folder/messages.hpp"
#include "native/runner/solution.hpp"

namespace gridstep {
namespace {

constexpr std::size_t most_small_bytes = 2000;

/// A reference or a generator. Its compile errors must not pass for a solution's.
class Helper {
 public:
  Helper(const Path& path, const Allowance& allowance, Sandbox& sandbox, Cache& cache)
      : name_(shown(path)) {
    as_our_own([&] {
      program_ = std::make_unique<Solution>(path, allowance, std::nullopt, RunnerOptions(), sandbox,
                                            cache);
    });
  }

  const std::string& name() const { return name_; }
  double cpu_seconds() const { return program_->cpu_seconds(); }

  Outcome run(const std::string& input, double seconds) {
    Outcome outcome;
    as_our_own([&] { outcome = program_->run_on_text(input, {false, seconds, 2 * seconds + 1}); });
    outcome.output = without_blank_end(std::move(outcome.output));
    return outcome;
  }

  Outcome run_with(const std::string& argument) {
    Outcome outcome;
    as_our_own([&] { outcome = program_->run_with_argument(argument, {true, 10, 20}); });
    return outcome;
  }

  /// "reference.py:12: it crashes: ...". For C and C++, `is_thorough` finds the line.
  Message failure_text(const std::string& input, const Outcome& outcome, bool is_thorough) {
    if (outcome.verdict == Verdict::time_limit) return name_ + ": " + say::helper_is_slow;
    if (outcome.verdict == Verdict::memory_limit) return name_ + ": " + say::helper_needs_memory;
    if (outcome.verdict == Verdict::output_limit) return name_ + ": " + say::helper_prints_much;
    const Crash crash = is_thorough ? program_->explain_crash(input, outcome).value_or(Crash())
                                    : program_->crash_in(outcome.errors);
    const Message cause =
        crash.cause.empty()
            ? say::helper_status(outcome.signal == 0 ? outcome.exit_status : 128 + outcome.signal)
            : shortened(printable_line(crash.cause), 200);
    return name_ + (crash.line > 0 ? ":" + Message(crash.line) : "") + ": " +
           say::helper_crashes(cause);
  }

 private:
  void as_our_own(const std::function<void()>& action) const {
    try {
      action();
    } catch (const CompileError& error) {
      throw Failure(say::helper_does_not_compile(name_, printable(error.what())));
    }
  }

  std::string name_;
  std::unique_ptr<Solution> program_;
};

Message first_difference(std::string_view one, std::string_view other) {
  const std::vector<std::string_view> a = output_lines(one);
  const std::vector<std::string_view> b = output_lines(other);
  const auto [in_a, in_b] = std::ranges::mismatch(a, b);
  const auto quote = [](std::string_view line) {
    return "\"" + shortened(printable_line(line), 60) + "\"";
  };
  return say::lines_differ(in_a - a.begin() + 1, quote(in_a == a.end() ? "" : *in_a),
                           quote(in_b == b.end() ? "" : *in_b));
}

class Programs {
 public:
  Programs(const ProblemFolder& folder, SandboxMode mode, const Notify& note)
      : sandbox_(mode, note), cache_(note) {
    for (const Path& path : folder.references)
      references_.emplace_back(path, folder.allowance, sandbox_, cache_);
    if (folder.generator)
      generator_ = std::make_unique<Helper>(*folder.generator, folder.allowance, sandbox_, cache_);
    for (const SampleFile& sample : folder.samples) try_sample(sample);
  }

  Reply ask(const std::string& input, bool is_patient) {
    // A brute force that ran out of time would do so again on anything larger.
    if (!is_patient && input.size() >= too_many_bytes_) return {{}, too_slow_, true};
    Reply reply;
    for (Helper& reference : references_) {
      const bool is_small = input.size() <= most_small_bytes;
      const Outcome outcome = reference.run(
          input, is_patient || !is_small ? 2 * reference.cpu_seconds() : 0.5 + 3 * sample_seconds_);
      if (outcome.verdict != Verdict::passed) {
        reply = {{},
                 reference.failure_text(input, outcome, is_patient),
                 outcome.verdict == Verdict::time_limit};
        if (reply.was_stopped && !is_small)
          std::tie(too_many_bytes_, too_slow_) = std::pair(input.size(), reply.why_not);
        return reply;
      }
      if (is_patient)
        sample_seconds_ = std::max(sample_seconds_, std::min(1.0, outcome.cpu_seconds));
      if (reply.answer && !same_output(outcome.output, *reply.answer))
        return {{},
                say::references_differ(references_[0].name(), reference.name(),
                                       first_difference(*reply.answer, outcome.output))};
      if (!reply.answer) reply.answer = as_an_answer(outcome.output);
    }
    return reply;
  }

  std::string generate(int seed) {
    const Outcome outcome = generator_->run_with(std::to_string(seed));
    if (outcome.verdict != Verdict::passed)
      throw Failure(say::generator_fails(seed, generator_->failure_text("", outcome, false)));
    if (tidied_input(outcome.output).empty())
      throw Failure(
          say::generator_fails(seed, generator_->name() + ": " + say::helper_prints_nothing));
    return outcome.output;
  }

 private:
  static std::string as_an_answer(std::string_view output) {
    std::string answer;
    for (const std::string_view line : output_lines(output)) answer.append(line) += '\n';
    return answer;
  }

  void try_sample(const SampleFile& sample) {
    const Reply reply = ask(sample.input, true);
    if (!reply.answer) throw Failure(say::sample_is_refused(shown(sample.path), reply.why_not));
    if (tidied_input(*reply.answer).empty() && !sample.answer)
      throw Failure(say::sample_is_refused(
          shown(sample.path), references_[0].name() + ": " + say::helper_prints_nothing));
    if (sample.answer && tidied_input(*sample.answer) != tidied_input(*reply.answer))
      throw Failure(say::sample_is_answered_otherwise(
          references_[0].name(), shown(sample.path),
          first_difference(tidied_input(*reply.answer), tidied_input(*sample.answer))));
  }

  Sandbox sandbox_;
  Cache cache_;
  std::deque<Helper> references_;
  std::unique_ptr<Helper> generator_;
  double sample_seconds_ = 0;
  std::size_t too_many_bytes_ = std::string::npos;
  Message too_slow_;
};

}  // namespace

OwnParts start_programs(const ProblemFolder& folder, SandboxMode mode, const Notify& note) {
  const auto programs = std::make_shared<Programs>(folder, mode, note);
  OwnParts parts{folder.name,
                 folder.title,
                 folder.statement,
                 folder.format,
                 {},
                 folder.allowance,
                 std::bind_front(&Programs::ask, programs),
                 {}};
  for (const SampleFile& sample : folder.samples) parts.samples.push_back(sample.input);
  if (folder.generator) parts.generate = std::bind_front(&Programs::generate, programs);
  return parts;
}

std::unique_ptr<Problem> open_problem(const ProblemFolder& folder, SandboxMode mode,
                                      const Notify& note) {
  OwnParts parts = start_programs(folder, mode, note);
  try {
    return make_own_problem(std::move(parts));
  } catch (const ParseError& error) {
    throw Failure(shown(folder.format_path) + ":" + Message(error.line()) + ":" + error.column() +
                  ": " + error.message());
  }
}

}  // namespace gridstep
