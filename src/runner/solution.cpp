#include "runner/solution.hpp"

#include "core/unicode.hpp"
#include "runner/error_text.hpp"
#include "runner/messages.hpp"
#include "runner/source.hpp"
#include "runner/user_command.hpp"

namespace gridstep {
namespace {

Failure unknown_language(const Path& path) {
  std::vector<Message> extensions;
  for (const Language& language : languages()) extensions.emplace_back(language.extensions.front());
  return Failure(say::unknown_language(shown(path), join(extensions, " ")));
}

}  // namespace

Solution::Solution(const Path& path, const Problem& problem, const RunnerOptions& options,
                   Sandbox& sandbox, Cache& cache)
    : path_(path),
      language_(options.command.empty() ? language_of(path) : nullptr),
      shop_(sandbox, cache) {
  const bool is_native = language_ != nullptr && language_->is_native;
  const Allowance base = problem.allowance();
  cpu_seconds_ = options.seconds.value_or(is_native ? base.cpu_seconds : 3 * base.cpu_seconds + 2);
  submission_.megabytes =
      options.megabytes.value_or(is_native ? base.megabytes : 2 * base.megabytes);
  submission_.python = options.python;
  if (!options.command.empty()) {
    program_.fresh = prepare_command(shop_, options.command, path);
  } else {
    read(problem);
    try {
      program_ = prepare();
    } catch (const CompileError& error) {
      refuse(error.message());
    }
  }
  keeper_ = shop_.start_keeper(language_ == nullptr);
}

void Solution::read(const Problem& problem) {
  if (language_ == nullptr) throw unknown_language(path_);
  submission_.source = read_source(path_);
  submission_.code = code_only(submission_.source, language_->has_hash_comments);
  const std::optional<Signature> signature = problem.signature();
  if (signature && defines_function(submission_.code, *signature))
    submission_.signature = signature;
  file_ = language_->file_name(submission_);
}

/// A whole program may have a helper with the function's name, but with other parameters.
Program Solution::prepare() {
  try {
    return language_->prepare(shop_, submission_, file_);
  } catch (const CompileError&) {
    if (!submission_.signature || std::ranges::count(tokens_of(submission_.code), "main") == 0)
      throw;
  }
  submission_.signature.reset();
  return language_->prepare(shop_, submission_, file_);
}

void Solution::refuse(const Message& compiler_text) const {
  if (compiler_text.in(Lang::ko) != compiler_text.in(Lang::en)) throw CompileError(compiler_text);
  throw CompileError(with_users_name(compiler_text.in(Lang::en), file_, path_.filename()));
}

JobLimits Solution::limits_for(const Attempt& attempt) const {
  return {attempt.cpu_seconds, attempt.wall_seconds,
          submission_.megabytes + program_.extra_megabytes,
          language_ == nullptr || language_->is_native};
}

Outcome Solution::run(const Case& input, const Attempt& attempt) {
  const bool is_warm = !attempt.fresh && !program_.warm.empty();
  Outcome outcome = keeper_->run({is_warm ? program_.warm : program_.fresh, limits_for(attempt),
                                  is_warm, input.program_input()});
  if (outcome.verdict == Verdict::compile_error) {
    // The harnesses exit with this status for a fault in the source, and with no other.
    constexpr int source_fault = 65;
    if (outcome.exit_status == source_fault) refuse(outcome.errors);
    throw Failure(say::broken_tool(shown(program_.warm[0]),
                                   printable_line(line_start(outcome.errors + outcome.output))));
  }
  if (outcome.verdict == Verdict::runtime_error && tells_of_no_memory(outcome.errors))
    outcome.verdict = Verdict::memory_limit;
  return outcome;
}

std::string Solution::run_sanitized(const Case& input) {
  Submission sanitized = submission_;
  sanitized.sanitized = true;
  try {
    const Program program = language_->prepare(shop_, sanitized, file_);
    const JobLimits limits{.cpu_seconds = 3, .wall_seconds = 4, .sanitized = true};
    return shop_.start_keeper(false)
        ->run({program.fresh, limits, false, input.program_input()})
        .errors;
  } catch (const CompileError&) {
    return "";  // The sanitizers are not installed. The verdict stands without them.
  }
}

Crash Solution::explain_crash(const Case& input, const Outcome& outcome) {
  std::string errors = outcome.errors;
  if (language_ != nullptr && language_->is_native) errors = run_sanitized(input) + errors;
  Crash crash{file_.empty() ? 0 : line_of_crash(errors, file_), "", cause_of_crash(errors)};
  crash.cause = with_users_name(crash.cause, file_, path_.filename());
  const std::vector<std::string_view> lines = split_lines(submission_.source);
  if (crash.line < 1 || crash.line > std::ssize(lines)) return {0, "", crash.cause};
  crash.code = line_start(without_leading_spaces(lines[crash.line - 1]));
  return crash;
}

std::optional<int> Solution::line_that_opens_a_file() const {
  return gridstep::line_that_opens_a_file(submission_.source, submission_.code);
}

}  // namespace gridstep
