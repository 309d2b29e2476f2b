#include "check/collect.hpp"

#include <algorithm>

#include "check/messages.hpp"
#include "runner/languages.hpp"
#include "system/messages.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

std::vector<Path> files_under(const Path& folder) {
  std::vector<Path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "node_modules" || name == "__MACOSX") {
      entry.disable_recursion_pending();
    } else if (std::error_code ignored; entry->is_regular_file(ignored)) {
      files.push_back(entry->path());
    }
  }
  if (error) throw Failure(say::cannot_read(shown(folder), system_reason(error.value())));
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::vector<Path> collect_solutions(const std::vector<std::string>& named, bool any_language) {
  std::vector<Path> solutions;
  for (const Path path : named) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) throw Failure(say::cannot_read(shown(path), system_reason(error.value())));
    std::vector<Path> files{path};
    if (fs::is_directory(status)) {
      files = files_under(path);
      std::erase_if(
          files, [=](const Path& file) { return !any_language && language_of(file) == nullptr; });
      if (files.empty()) throw Failure(say::no_sources(shown(path)));
    }
    solutions.insert(solutions.end(), files.begin(), files.end());
  }
  return solutions;
}

std::vector<Path> collect_inputs(const Path& named) {
  if (std::error_code ignored; !fs::is_directory(named, ignored)) return {named};
  std::vector<Path> files = files_under(named);
  const auto is_input = [](const Path& file) { return file.extension() == ".in"; };
  const bool has_inputs = std::ranges::any_of(files, is_input);
  std::erase_if(files, [&](const Path& file) {
    return has_inputs ? !is_input(file) : file.extension() == ".out";
  });
  if (files.empty()) throw Failure(say::no_inputs(shown(named)));
  return files;
}

}  // namespace gridstep
