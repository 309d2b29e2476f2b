// The pages and the spreadsheet that check writes.
#pragma once

#include "native/cli/files.hpp"
#include "native/cli/messages.hpp"
#include "native/solutions/collect.hpp"

namespace gridstep::cli {

inline constexpr Option report_option{"--report", "OUT.html|DIR/", say::report_help};
inline constexpr Option csv_option{"--csv", "FILE", say::csv_help};

class ClassFiles {
 public:
  /// Throws if one of the files could not be written, so call it before the work.
  ClassFiles(const Request& request, const std::vector<FoundFile>& solutions,
             const std::vector<Path>& read);

  void write(const std::vector<Report>& reports) const;

 private:
  void plan_folder(const Path& folder, const std::vector<FoundFile>& solutions);
  void write_folder(const Path& folder, const std::vector<Report>& reports) const;

  const Request& request_;
  std::vector<Path> pages_;
  std::vector<Path> sheets_;
  std::optional<Path> folder_;
  std::vector<std::string> names_;  // Of each solution's page in the folder; empty if it has none.
};

}  // namespace gridstep::cli
