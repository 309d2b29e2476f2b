#include "native/check/check.hpp"

#include <atomic>
#include <future>

#include "check/judge.hpp"
#include "check/messages.hpp"
#include "core/unicode.hpp"
#include "native/check/again.hpp"
#include "native/check/messages.hpp"
#include "native/system/interrupt.hpp"

namespace gridstep {
namespace {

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

  Report check(const FoundFile& file, const std::string& label) {
    const Path& path = file.path;
    Report report{&problem_,
                  file.name().empty() ? options_.runner.command.back() : file.name(),
                  {},
                  options_.is_users_plan};
    report.trouble = file.trouble;
    report.is_passed_over = file.is_passed_over;
    if (report.trouble) return report;
    try {
      build_and_judge(path, label + shown(Path(report.solution).filename()), report);
    } catch (const CompileError& error) {
      record_refusal(error, report);
    } catch (const Failure& failure) {
      report.trouble = with_name(failure.message(), shown(path), report.name());
    } catch (const std::system_error& error) {
      report.trouble = printable_line(error.what());
    }
    return report;
  }

 private:
  void build_and_judge(const Path& path, const std::string& label, Report& report) {
    options_.progress([&] { return say::building(label); });
    Solution solution(path, problem_.allowance, problem_.signature, options_.runner, sandbox_,
                      cache_);
    const auto start = std::chrono::steady_clock::now();
    const auto progress = [&](Stage stage, int cases) {
      options_.progress([&] {
        const Message text =
            say::stages.at(static_cast<std::size_t>(stage))(label, cases, plan_.size());
        const auto left = (std::chrono::steady_clock::now() - start) * (std::ssize(plan_) - cases) /
                          std::max(1, cases);
        const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(left).count();
        return stage == Stage::trying && seconds >= 3 ? say::time_left(text, seconds) : text;
      });
    };
    const TimeLimit limit{solution.cpu_seconds(), options_.runner.seconds.has_value()};
    judge(solution, probes_, plan_,
          {limit, options_.is_users_plan, progress, hash_seeds_from(options_.seed),
           options_.explores ? std::optional(options_.seed) : std::nullopt},
          report);
    progress(Stage::locating, report.finding.cases);
    locate(solution, plan_, options_.searches_lines, report);
    keep_long_input(cache_, report);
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
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t at = next++; at < solutions.size(); at = next++) {
      const std::string count =
          "[" + std::to_string(at + 1) + "/" + std::to_string(solutions.size()) + "] ";
      reports[at] = checker.check(solutions[at], solutions.size() > 1 ? count : "");
    }
  };
  std::vector<std::future<void>> helpers;
  while (std::ssize(helpers) + 1 < std::min<std::ptrdiff_t>(options.jobs, std::ssize(solutions))) {
    helpers.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
  throw_if_interrupted();
  for (Report& report : reports) report.dropped = problem.dropped();
  return reports;
}

}  // namespace gridstep
