#include "native/cli/class_files.hpp"

#include <fmt/format.h>

#include <set>

#include "core/unicode.hpp"
#include "view/report/class.hpp"
#include "view/report/writers.hpp"

namespace gridstep::cli {
namespace {

/// It must do on Windows, and in a link.
std::string page_stem(const ShortName& name) {
  constexpr std::size_t widest = 60;
  std::string stem = shortened(name.folder, widest) + shortened(name.file, widest);
  for (char& letter : stem) {
    if (letter > 0 && !is_letter(letter) && !is_digit(letter) && letter != '_') letter = '-';
  }
  return stem.substr(std::min(stem.find_first_not_of('-'), stem.size() - 1));
}

/// The report as its author gets it: with no path or command of the tutor's machine.
Report handed_out(Report report, const ShortName& name) {
  const auto& found = report.conclusion.counterexample;
  if (report.trouble) report.trouble = with_name(*report.trouble, report.name(), name.file);
  report.solution = name.folder + name.file;
  report.kept_input.clear();
  if (found)
    report.rerun = report.problem->has_rules()
                       ? rerun_command(report,
                                       {"gridstep", "check", std::string(report.problem->name),
                                        as_an_operand(name.file)},
                                       {})
                       : "";
  return report;
}

}  // namespace

ClassFiles::ClassFiles(const Request& request, const std::vector<FoundFile>& solutions,
                       const std::vector<Path>& read)
    : request_(request) {
  for (const Option& option : {report_option, csv_option}) {
    const std::optional<Path> path = request.text(option);
    if (!path) continue;
    const bool is_report = option.flag == report_option.flag;
    const std::string ending = extension_of(*path);
    if (is_report && (!path->has_filename() || std::filesystem::is_directory(*path))) {
      plan_folder(*path, solutions);
      continue;
    }
    if (is_among(ending, ".pdf .xls .xlsx .ods .doc .docx .hwp .hwpx .png .json .zip"))
      throw Failure(say::wrong_ending(shown(*path), ending));
    const bool is_sheet = is_report ? ending == ".csv" : !is_among(ending, ".html .htm");
    (is_sheet ? sheets_ : pages_).push_back(*path);
    if (is_sheet == is_report)
      request.note((is_sheet ? say::written_as_sheet : say::written_as_page)(shown(*path)));
    require_replaceable(request, *path, read);
  }
  if (!folder_) return;
  make_folders(*folder_);
  require_replaceable(request, *folder_ / "index.html", read);
  for (const std::string& name : names_) {
    if (!name.empty()) require_replaceable(request, *folder_ / name, read);
  }
}

void ClassFiles::plan_folder(const Path& folder, const std::vector<FoundFile>& solutions) {
  folder_ = folder;
  std::vector<std::string> paths;
  for (const FoundFile& file : solutions) paths.push_back(file.name());
  std::set<std::string> taken{"index"};
  for (const ShortName& name : short_names(paths)) {
    const std::string stem = name.file.empty() ? "solution" : page_stem(name);
    std::string own = stem;
    // Windows takes names that differ only in case for one.
    for (int number = 2; !taken.insert(in_lower_case(own)).second; ++number)
      own = fmt::format("{}-{}", stem, number);
    names_.push_back(solutions[names_.size()].is_passed_over ? "" : own + ".html");
  }
}

void ClassFiles::write_folder(const Path& folder, const std::vector<Report>& reports) const {
  std::vector<std::string> paths;
  for (const Report& report : reports) paths.push_back(report.solution);
  const std::vector<ShortName> names = short_names(paths);
  for (std::size_t at = 0; at < reports.size(); ++at) {
    if (!names_[at].empty())
      write_file(folder / names_[at],
                 report_page(std::array{handed_out(reports[at], names[at])}, {request_.lang}));
  }
  write_file(folder / "index.html", index_page(reports, names_, {request_.lang}));
  request_.note(say::pages_written(shown(folder / "index.html")));
}

void ClassFiles::write(const std::vector<Report>& reports) const {
  for (const Path& sheet : sheets_) write_file(sheet, class_csv(reports, request_.lang));
  for (const Path& page : pages_) write_file(page, report_page(reports, {request_.lang}));
  if (folder_) write_folder(*folder_, reports);
}

}  // namespace gridstep::cli
