#include "native/solutions/check_all.hpp"

#include <charconv>

#include "native/cli/class_files.hpp"
#include "native/cli/messages.hpp"
#include "native/cli/progress_line.hpp"
#include "native/cli/shared_options.hpp"
#include "native/runner/user_command.hpp"
#include "native/solutions/again.hpp"
#include "native/solutions/collect.hpp"
#include "os/interrupt.hpp"
#include "os/start.hpp"
#include "view/report/class.hpp"
#include "view/report/writers.hpp"

namespace gridstep::cli {
namespace {

constexpr Option input_option{"--input", "PATH", say::input_help};
constexpr Option cases_option{"--cases", "N", say::cases_help};
constexpr Option jobs_option{"--jobs", "N", say::jobs_help};
constexpr Option time_option{"--time-limit", "SECONDS", say::time_limit_help};
constexpr Option memory_option{"--memory-limit", "MB", say::memory_limit_help};
constexpr Option command_option{"--command", "'PROGRAM ARGS'", say::command_help};
constexpr Option pypy_option{"--pypy", "", say::pypy_help};
constexpr Option save_option{"--save", "DIR", say::save_help};
constexpr Option show_edit_option{"--show-edit", "", say::show_edit_help};
constexpr Option full_option{"--full", "", say::full_help};
constexpr Option links_option{"--links", "", say::links_help};
constexpr Option no_lines_option{"--no-lines", "", say::no_lines_help};
constexpr Option check_json{"--json", "", say::check_json_help};

std::optional<double> read_time_limit(const Request& request) {
  const std::optional<std::string> text = request.text(time_option);
  if (!text) return std::nullopt;
  double seconds = 0;
  const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), seconds);
  const bool is_sensible = seconds >= 0.001 && seconds <= 3600;
  if (error != std::errc() || *end != 0 || !is_sensible)
    request.refuse(time_option, say::some_seconds);
  return seconds;
}

CheckOptions read_check_options(const Request& request) {
  CheckOptions options;
  options.seconds = read_time_limit(request).value_or(0);
  options.megabytes = static_cast<int>(request.number(memory_option, 8, 1 << 20).value_or(0));
  if (request.has(pypy_option)) options.python = "pypy3";
  if (const auto command = request.text(command_option))
    options.host.command = split_command(*command);
  options.sandbox = read_sandbox(request);
  const std::span named = std::span(request.operands).subspan(1);
  if (options.sandbox == SandboxMode::automatic &&
      (named.size() > 1 || std::ranges::any_of(named, holds_files)))
    options.sandbox = SandboxMode::for_others;
  options.form = read_form(request, check_form_option);
  options.seed = read_seed(request);
  options.jobs = static_cast<int>(request.number(jobs_option, 1, 256).value_or(usable_cores()));
  options.is_users_plan = request.has(input_option);
  options.explores = !options.is_users_plan && !request.has(cases_option);
  options.searches_lines = !request.has(no_lines_option);
  return options;
}

Plan read_plan(const Request& request, const Problem& problem, const ProbeSeeds& probes) {
  const std::optional<std::size_t> count = request.number(cases_option, 1, 1'000'000);
  const std::optional<std::string> given = request.text(input_option);
  if (!given) return check_plan(problem, probes, read_seed(request), count);
  Plan plan;
  for (const Path& file : collect_inputs(*given)) {
    with_input(request, problem, text_of(file), [&](const Source& source) {
      for (const CasePtr& test : tests_in(problem, read_all(source, most_bytes_of_a_legal_input)))
        plan.push_back(
            {file == "-" ? "<stdin>" : text_of(file), Size::max, [test] { return test; }});
    });
  }
  plan.resize(std::min(plan.size(), count.value_or(plan.size())));
  return plan;
}

/// The command that checks `solution` again in the same way.
Words check_again(const Request& request, const Path& solution) {
  Words words{request.program, "check", request.operands[0]};
  if (!solution.empty()) words.push_back(as_an_operand(solution));
  for (const Option& option : {command_option, pypy_option, time_option, memory_option,
                               sandbox_option, seed_option, check_form_option}) {
    if (!request.has(option)) continue;
    words.emplace_back(option.flag);
    if (!option.value.empty()) words.push_back(request.values.at(option.flag));
  }
  return words;
}

/// A check is costly, so a closed pipe or a full disk loses only the output that it stops.
bool try_to_deliver(const Request& request, const std::function<void()>& deliver) {
  try {
    deliver();
    return true;
  } catch (const Failure& failure) {
    request.note("error: " + failure.message());
    return false;
  }
}

std::vector<Report> check_with_progress(const Request& request,
                                        const std::vector<FoundFile>& solutions,
                                        CheckOptions options, bool& has_opened) {
  const Problem& problem = request.problem();
  const ProbeSeeds probes = probes_of(problem);
  const Plan plan = read_plan(request, problem, probes);

  ProgressLine line(request.lang);
  options.progress = std::bind_front(&ProgressLine::update, &line);
  options.note = [&](const Message& text) {
    line.clear();
    request.note(text);
  };
  if (solutions.size() == 1 && !request.has(check_json)) {
    options.on_failure = [&](const Report& early) {
      line.clear();
      has_opened = true;
      try_to_deliver(request, [&] { print(report_opening(early, request.style())); });
    };
  }
  // Each solution that is checked at once gets its share of the jobs.
  options.host.jobs = std::max(1, options.jobs / static_cast<int>(solutions.size()));
  try {
    return check_solutions(problem, probes, plan, solutions, options);
  } catch (const Interrupted&) {
    options.note(say::check_not_finished);
    throw;
  }
}

Status status_of(const std::vector<Report>& reports) {
  Status status = done;
  for (const Report& report : reports) {
    if (!report.passed() && !report.is_passed_over)
      status = std::max(status, report.trouble ? trouble : finding);
  }
  return status;
}

void show_reports(const Request& request, const std::vector<Report>& reports, bool has_opened) {
  const TextOptions options{.shows_edits = request.has(show_edit_option),
                            .is_full = request.has(full_option)};
  const bool is_class = std::ranges::count(reports, false, &Report::is_passed_over) > 1;
  const bool is_table = is_class && !request.has(check_json);
  for (const Report& report : reports) {
    if (!report.trouble) {
      if (is_table) continue;
      print(request.has(check_json) ? report_json_line(report, request.lang)
                                    : report_text(report, request.style(), options, has_opened));
    } else if (!report.is_passed_over) {
      const bool needs_name =
          is_class && report.trouble->in(Lang::en).find(report.name()) == std::string::npos;
      request.note("error: " + (needs_name ? report.name() + ": " : "") + *report.trouble);
    } else if (!is_table) {
      request.note(say::passed_over(report.name(), *report.trouble));
    }
  }
  if (is_table) print(class_table(reports, request.style()));
  if (!request.has(links_option) || request.has(check_json)) return;
  for (const Report& report : reports) {
    std::error_code ignored;
    const Path file = std::filesystem::absolute(report.solution, ignored).lexically_normal();
    // An editor cannot open a member of a zip.
    if (std::filesystem::is_regular_file(file, ignored))
      print(report_links(report, shown(file), request.lang));
  }
}

std::vector<Path> files_read(const Request& request, const std::vector<FoundFile>& solutions,
                             const Words& command) {
  std::vector<Path> files(command.begin(), command.end());
  files.insert(files.end(), request.operands.begin() + 1, request.operands.end());
  for (const FoundFile& file : solutions) {
    if (!file.is_passed_over) files.push_back(file.path);
  }
  if (const auto inputs = request.text(input_option))
    std::ranges::move(collect_inputs(*inputs), std::back_inserter(files));
  return files;
}

void save_failures(const Request& request, const std::vector<Report>& reports, const Path& folder,
                   const std::vector<Path>& read) {
  for (const Report& report : reports) {
    const Plan cases = cases_to_save(report);
    if (cases.empty()) continue;
    write_cases(request, case_files(folder, cases), read);
    request.note(say::failure_saved(report.name(), shown(folder / (cases[0].name + ".in"))));
  }
}

Status run_check(const Request& request) {
  const CheckOptions options = read_check_options(request);
  // Before anything runs or is written.
  if (options.sandbox == SandboxMode::for_others) Sandbox(options.sandbox, {}).start({});
  request.problem();
  const bool has_command = request.has(command_option);
  std::vector<FoundFile> solutions =
      collect_solutions({request.operands.begin() + 1, request.operands.end()}, has_command);
  if (solutions.empty() && has_command) solutions.emplace_back();
  const std::vector<Path> read = files_read(request, solutions, options.host.command);

  const std::optional<Path> folder = request.text(save_option);
  if (folder && extension_of(*folder) == ".zip") request.refuse(save_option, say::a_folder_name);
  if (folder && !solutions.empty()) make_folders(*folder);
  const ClassFiles files(request, solutions, read);
  if (solutions.empty()) throw Failure(say::no_solution);

  bool has_opened = false;
  std::vector<Report> reports = check_with_progress(request, solutions, options, has_opened);

  for (std::size_t at = 0; at < reports.size(); ++at)
    reports[at].rerun =
        rerun_command(reports[at], check_again(request, solutions[at].path_for_user()), folder);
  bool is_delivered = try_to_deliver(request, [&] { show_reports(request, reports, has_opened); });
  if (folder)
    is_delivered &=
        try_to_deliver(request, [&] { save_failures(request, reports, *folder, read); });
  files.write(reports);
  return is_delivered ? status_of(reports) : trouble;
}

}  // namespace

Command check_command() {
  return {"check",
          "PROBLEM SOLUTION...",
          1,
          std::numeric_limits<std::size_t>::max(),
          say::check_summary,
          {input_option, check_form_option, cases_option, seed_option, time_option, memory_option,
           pypy_option, command_option, sandbox_option, jobs_option, show_edit_option, full_option,
           links_option, no_lines_option, save_option, report_option, csv_option, force_option,
           check_json},
          {"gridstep check maze solution.py", "gridstep check robots Main.java --input my-case.txt",
           "gridstep check ball class.zip --csv marks.csv --report feedback/",
           "gridstep check maze solution.rb --command 'ruby {}'"},
          run_check};
}

}  // namespace gridstep::cli
