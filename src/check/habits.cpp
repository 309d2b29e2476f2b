#include "check/habits.hpp"

#include "check/error_text.hpp"
#include "core/unicode.hpp"

namespace gridstep {
namespace {

/// Names that gcc lacks, with what takes their place.
constexpr auto replacements =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"scanf_s", "scanf"},
                                                                  {"sscanf_s", "sscanf"},
                                                                  {"fscanf_s", "fscanf"},
                                                                  {"printf_s", "printf"},
                                                                  {"sprintf_s", "snprintf"},
                                                                  {"strcpy_s", "strcpy"},
                                                                  {"strcat_s", "strcat"},
                                                                  {"memcpy_s", "memcpy"},
                                                                  {"freopen_s", "freopen"},
                                                                  {"fopen_s", "fopen"},
                                                                  {"gets_s", "fgets"},
                                                                  {"gets", "fgets"},
                                                                  {"itoa", "snprintf"},
                                                                  {"_itoa", "snprintf"},
                                                                  {"__int64", "long long"},
                                                                  {"_tmain", "main"}});

constexpr std::array<std::string_view, 6> windows_headers{"stdafx.h",  "pch.h",     "conio.h",
                                                          "windows.h", "Windows.h", "tchar.h"};

/// What stands between `before` and `after` on the first line that has both.
std::string_view text_between(std::string_view text, std::string_view before,
                              std::string_view after) {
  for (std::string_view line : split_lines(text)) {
    const std::size_t start = line.find(before);
    if (start == std::string_view::npos) continue;
    line.remove_prefix(start + before.size());
    if (const std::size_t end = line.find(after); end != std::string_view::npos)
      return line.substr(0, end);
  }
  return "";
}

/// The compiler also quotes lines of the source, and a name there need not be at fault.
bool complains_of(std::string_view compiler_text, std::string_view name) {
  return std::ranges::any_of(std::array{"‘", "'", "`"}, [&](const char* quote) {
    const std::string quoted = quote + std::string(name);
    return compiler_text.find(quoted + "’") != std::string_view::npos ||
           compiler_text.find(quoted + "'") != std::string_view::npos;
  });
}

bool has_void_main(const Submission& submission) {
  return submission.dialect != Dialect::java && submission.has({"void", "main"});
}

/// javac quotes the line under each error.
void add_unknown_imports(std::string_view compiler_text, std::vector<Habit>& habits) {
  const std::vector<std::string_view> lines = split_lines(compiler_text);
  for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
    const bool is_unknown = lines[at].ends_with(" does not exist") ||
                            lines[at].ends_with("cannot find symbol") ||
                            lines[at].ends_with(" is not visible");
    const std::vector<Token> quoted = tokens_of(lines[at + 1], Dialect::java);
    if (!is_unknown || quoted.empty() || quoted[0].text != "import") continue;
    const std::string_view name = text_between(lines[at + 1], "import ", ";");
    habits.push_back({.kind = Habit::Kind::unknown_import,
                      .name = std::string(name),
                      .line = line_of_crash(lines[at], ".java")});
  }
}

/// For a file beside the solution that the error speaks of.
std::vector<Habit> other_files_needed(const Submission& submission, std::string_view errors) {
  for (const std::string& file : submission.files_left_behind) {
    const std::string stem = file.substr(0, file.rfind('.'));
    const auto ends_a_line = [&](const std::string& words) {
      return errors.find(words + stem + "\n") != std::string_view::npos;
    };
    if (text_between(errors, "No module named '", "'") == stem ||
        text_between(errors, "Cannot find module './", "'").starts_with(stem) ||
        ends_a_line("class ") || ends_a_line("variable ") ||
        text_between(errors, "package ", " does not exist") == stem)
      return {{Habit::Kind::other_file, file}};
  }
  return {};
}

}  // namespace

std::vector<Habit> habits_behind_refusal(const Submission& submission,
                                         std::string_view compiler_text) {
  std::vector<Habit> habits = other_files_needed(submission, compiler_text);
  std::string_view header = text_between(compiler_text, "fatal error: ", ": No such file");
  if (header.empty())
    header = text_between(compiler_text, "fatal error: '", "' file not found");  // clang
  if (std::ranges::count(windows_headers, header) > 0) {
    habits.push_back({Habit::Kind::windows_header, std::string(header)});
  } else if (!header.empty() &&
             submission.source.find("\"" + std::string(header) + "\"") != std::string::npos) {
    habits.push_back({Habit::Kind::other_file, std::string(header)});
  }
  for (const auto& [name, other] : replacements) {
    if (complains_of(compiler_text, name))
      habits.push_back({Habit::Kind::windows_name, std::string(name), std::string(other)});
  }
  if (submission.dialect == Dialect::java) add_unknown_imports(compiler_text, habits);
  if (has_void_main(submission)) habits.push_back({Habit::Kind::void_main});
  return habits;
}

std::vector<Habit> habits_behind_failure(const Submission& submission, const Outcome& outcome) {
  if (outcome.verdict == Verdict::time_limit && submission.is_a_command && outcome.started_others)
    return {{Habit::Kind::builds_in_each_run}};
  if (outcome.verdict != Verdict::runtime_error) return {};
  if (outcome.signal == 0 && outcome.errors.empty() && has_void_main(submission))
    return {{Habit::Kind::void_main}};
  return other_files_needed(submission, outcome.errors);
}

}  // namespace gridstep
