#include "native/folder/helper.hpp"

#include "core/unicode.hpp"
#include "embedded/folder.hpp"
#include "engine/lines/meter.hpp"
#include "native/folder/messages.hpp"

namespace gridstep {
namespace {

constexpr Attempt plain_run_of_a_tool{.fresh = true, .cpu_seconds = 10, .own_seconds = 20};
/// Our choices may send a generator into a loop, and a plain run has the last word.
constexpr Attempt steered_run{.fresh = false, .cpu_seconds = 2, .own_seconds = 4};

}  // namespace

Helper::Helper(const Path& path, const Allowance& allowance, const Path& shared_folder,
               Sandbox& sandbox, Cache& cache)
    : name_(shown(path)),
      host_(path, {.shared_folder = shared_folder, .is_shared = true}, sandbox, cache) {
  as_our_own([&] {
    program_ =
        std::make_unique<Solution>(host_, host_.read_submission(true), allowance, std::nullopt);
  });
}

Outcome Helper::run(const std::string& input, const Attempt& attempt) {
  Outcome outcome;
  as_our_own([&] { outcome = program_->run(input, attempt); });
  outcome.output = without_blank_end(std::move(outcome.output));
  return outcome;
}

void Helper::prepare_for_arguments() {
  Submission submission = program_->submission();
  with_arguments_ = host_.build_native(submission, FileAccess::none);
  if (dialect() != Dialect::python) return;
  submission.companions["gridstep_program.py"] =
      std::exchange(submission.source, embedded::steered_py);
  steered_ = host_.build(submission, FileAccess::none);
}

Outcome Helper::run_with(const Words& arguments) {
  return with_arguments_->run_with_arguments(arguments, plain_run_of_a_tool);
}

Outcome Helper::run_steered(const Json& request) {
  return steered_->run(request.dump(), steered_run, "");
}

std::unique_ptr<CoverageMeter> Helper::watch() const {
  const Submission& submission = program_->submission();
  return start_meter(submission.name, submission.source, dialect(),
                     std::bind_front(&Solution::build_copy, program_.get()));
}

Message Helper::failure_text(const std::string& input, const Outcome& outcome, bool is_thorough) {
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

void Helper::as_our_own(const std::function<void()>& action) {
  try {
    action();
  } catch (const CompileError& error) {
    throw Failure(say::helper_does_not_compile(
        name_, printable(in_users_terms(error, host_, host_.read_submission(true)).in(Lang::en))));
  }
}

}  // namespace gridstep
