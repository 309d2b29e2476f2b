#include "native/check/collect.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/unicode.hpp"
#include "native/check/messages.hpp"
#include "native/runner/languages.hpp"
#include "native/system/messages.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

void add_files_under(const Path& folder, std::vector<FoundFile>& files) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "node_modules" || name == "__MACOSX" ||
        name == "__pycache__")
      continue;
    if (std::error_code ignored; !entry->is_directory(ignored)) {
      files.push_back({entry->path()});
    } else if (entry->is_symlink(ignored)) {
      files.push_back({entry->path(), say::link_to_folder, true});
    } else {
      add_files_under(entry->path(), files);
    }
  }
  if (error)
    files.push_back({folder, say::cannot_read(shown(folder), system_reason(error.value()))});
}

/// In the order of their names, however the letters of those are composed.
std::vector<FoundFile> files_under(const Path& folder) {
  std::vector<FoundFile> files;
  add_files_under(folder, files);
  std::multimap<std::pair<Path, Path>, FoundFile> sorted;
  for (const FoundFile& file : files)
    sorted.emplace(std::pair(composed(file.path.native()), file.path), file);
  std::ranges::copy(std::views::values(sorted), files.begin());
  return files;
}

std::vector<FoundFile> solutions_under(const Path& folder, bool any_language) {
  std::vector<FoundFile> files = files_under(folder);
  for (FoundFile& file : files) {
    if (!file.trouble && !any_language && language_of(file.path) == nullptr)
      file = {file.path, say::not_a_known_source(usual_extensions()), true};
  }
  if (std::ranges::all_of(files, &FoundFile::is_passed_over)) {
    throw Failure(files.empty()
                      ? say::no_sources(shown(folder))
                      : say::only_other_files(shown(folder), shown(files[0].path.filename()),
                                              usual_extensions()));
  }
  return files;
}

}  // namespace

std::vector<FoundFile> collect_solutions(const std::vector<std::string>& named, bool any_language) {
  std::vector<FoundFile> solutions;
  for (const Path path : named) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) throw Failure(say::cannot_read(shown(path), system_reason(error.value())));
    if (fs::is_directory(status)) {
      std::ranges::move(solutions_under(path, any_language), std::back_inserter(solutions));
    } else {
      solutions.push_back({path});
    }
  }
  return solutions;
}

std::vector<Path> collect_inputs(const Path& named) {
  std::error_code ignored;
  if (!fs::is_directory(named, ignored)) return {named};
  std::vector<Path> files;
  for (const FoundFile& file : files_under(named)) {
    if (file.trouble && !file.is_passed_over) throw Failure(*file.trouble);
    if (fs::is_regular_file(file.path, ignored)) files.push_back(file.path);
  }
  const auto is_input = [](const Path& file) { return extension_of(file) == ".in"; };
  const bool has_inputs = std::ranges::any_of(files, is_input);
  std::erase_if(files, [&](const Path& file) {
    return has_inputs ? !is_input(file) : extension_of(file) == ".out";
  });
  if (files.empty()) throw Failure(say::no_inputs(shown(named)));
  return files;
}

}  // namespace gridstep
