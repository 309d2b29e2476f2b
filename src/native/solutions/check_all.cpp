#include "native/solutions/check_all.hpp"

#include <atomic>
#include <future>

#include "check/check.hpp"
#include "core/unicode.hpp"
#include "native/solutions/again.hpp"
#include "native/solutions/messages.hpp"
#include "os/interrupt.hpp"

namespace gridstep {
namespace {

using Clock = std::chrono::steady_clock;

class Checker {
 public:
  Checker(const Problem& problem, const ProbeSeeds& probes, const Plan& plan,
          const CheckOptions& options)
      : problem_(problem),
        probes_(probes),
        plan_(plan),
        options_(options),
        sandbox_(options.sandbox, options.note),
        cache_(options.note) {}

  /// Gives nothing, and sets the report's trouble, if the file cannot be checked.
  std::optional<Evidence> examine(const FoundFile& file, const std::string& label, Report& report) {
    report = {.problem = &problem_,
              .solution = file.name().empty() ? options_.host.command.back() : file.name(),
              .trouble = file.trouble,
              .is_passed_over = file.is_passed_over};
    try {
      if (!report.trouble)
        return check_file(file.path, label + shown(Path(report.solution).filename()), report);
    } catch (const Failure& failure) {
      report.trouble = with_name(failure.message(), shown(file.path), report.name());
    } catch (const std::system_error& error) {
      report.trouble = printable_line(error.what());
    }
    return std::nullopt;
  }

  void finish(Evidence evidence, Report& report) {
    evidence.dropped = problem_.dropped();
    try {
      report.conclusion = conclude(evidence);
      keep_long_input(cache_, report);
    } catch (const Failure& failure) {
      report = {.problem = &problem_, .solution = report.solution, .trouble = failure.message()};
    }
  }

 private:
  Evidence check_file(const Path& path, const std::string& label, Report early) {
    options_.progress([&] { return say::building(label); });
    NativeHost host(path, options_.host, sandbox_, cache_);
    Submission submission = host.read_submission(false);
    submission.seconds = options_.seconds;
    submission.megabytes = options_.megabytes;
    submission.python = options_.python;
    std::optional<Clock::time_point> start;
    const auto progress = [&](Stage stage, int cases) {
      const Clock::duration taken = Clock::now() - (start ? *start : start.emplace(Clock::now()));
      options_.progress([&] { return with_time_left(stage, label, cases, taken); });
    };
    const auto tell_early = [&](Solution& /*solution*/, const Evidence& evidence) {
      if (!options_.on_failure || !evidence.search.counterexample) return;
      early.conclusion = conclude(evidence);
      options_.on_failure(early);
    };
    return check(host, submission,
                 {.problem = problem_,
                  .probes = probes_,
                  .plan = plan_,
                  .inputs = options_.is_users_plan ? Inputs::given : Inputs::planned,
                  .form = options_.form,
                  .seed = options_.seed,
                  .explores = options_.explores,
                  .searches_lines = options_.searches_lines,
                  .progress = progress,
                  .on_verdict = tell_early});
  }

  Message with_time_left(Stage stage, const std::string& label, int cases,
                         Clock::duration taken) const {
    constexpr int seconds_worth_telling = 3;
    const Message text = progress_text(stage, label, cases, plan_.size());
    const auto left = taken * (std::ssize(plan_) - cases) / std::max(1, cases);
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(left).count();
    return stage == Stage::trying && seconds >= seconds_worth_telling
               ? say::time_left(text, seconds)
               : text;
  }

  const Problem& problem_;
  const ProbeSeeds& probes_;
  const Plan& plan_;
  const CheckOptions& options_;
  Sandbox sandbox_;
  Cache cache_;
};

}  // namespace

std::vector<Report> check_solutions(const Problem& problem, const ProbeSeeds& probes,
                                    const Plan& plan, const std::vector<FoundFile>& solutions,
                                    const CheckOptions& options) {
  const NotedInterrupts noted;
  Checker checker(problem, probes, plan, options);
  std::vector<Report> reports(solutions.size());
  std::vector<std::optional<Evidence>> evidence(solutions.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t at = next++; at < solutions.size(); at = next++) {
      const std::string count =
          "[" + std::to_string(at + 1) + "/" + std::to_string(solutions.size()) + "] ";
      evidence[at] = checker.examine(solutions[at], solutions.size() > 1 ? count : "", reports[at]);
    }
  };
  std::vector<std::future<void>> helpers;
  while (std::ssize(helpers) + 1 < std::min<std::ptrdiff_t>(options.jobs, std::ssize(solutions))) {
    helpers.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
  throw_if_interrupted();
  // Only now is it known how many inputs the whole check has dropped.
  for (std::size_t at = 0; at < reports.size(); ++at) {
    if (std::optional<Evidence>& own = evidence[at]) checker.finish(std::move(*own), reports[at]);
  }
  return reports;
}

}  // namespace gridstep
