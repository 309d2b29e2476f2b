#include "native/folder/helper.hpp"

#include "core/unicode.hpp"
#include "engine/lines/meter.hpp"
#include "native/folder/messages.hpp"

namespace gridstep {
namespace {

constexpr double seconds_for_a_tool = 10;

}  // namespace

Helper::Helper(const Path& path, const Allowance& allowance, const Path& shared_folder,
               Sandbox& sandbox, Cache& cache)
    : name_(shown(path)), file_(shown(path.filename())) {
  as_our_own([&] {
    program_ =
        std::make_unique<Solution>(path, allowance, std::nullopt,
                                   RunnerOptions{.shared_folder = shared_folder}, sandbox, cache);
  });
}

Outcome Helper::run(const std::string& input, const Attempt& attempt) {
  Outcome outcome;
  as_our_own([&] { outcome = program_->run_on_text(input, attempt); });
  outcome.output = without_blank_end(std::move(outcome.output));
  return outcome;
}

Outcome Helper::run_with(const Words& arguments) {
  Outcome outcome;
  as_our_own([&] {
    outcome =
        program_->run_with_arguments(arguments, {true, seconds_for_a_tool, 2 * seconds_for_a_tool});
  });
  return outcome;
}

void Helper::prepare_steering() { steered_ = program_->steered(); }

Outcome Helper::run_steered(const Json& request) {
  return steered_->run_on_text(request.dump(),
                               {.fresh = false, .cpu_seconds = 2, .own_seconds = 4});
}

std::unique_ptr<CoverageMeter> Helper::watch() const {
  return start_meter(file_, program_->submission()->source, dialect(),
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

void Helper::as_our_own(const std::function<void()>& action) const {
  try {
    action();
  } catch (const CompileError& error) {
    throw Failure(say::helper_does_not_compile(name_, printable(error.what())));
  }
}

}  // namespace gridstep
