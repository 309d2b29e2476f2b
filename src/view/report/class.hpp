// What is told of many solutions together.
#pragma once

#include "view/page/document.hpp"
#include "view/report/report.hpp"
#include "view/text/text_style.hpp"

namespace gridstep {

/// A solution's path, without what all the paths start with.
struct ShortName {
  std::string folder;  ///< Usually a student's. It is empty, or ends in a slash.
  std::string file;

  /// The first folder or zip of the path, or else the file without its ending.
  std::string student() const;
};
std::vector<ShortName> short_names(const std::vector<std::string>& paths);

std::string class_table(std::span<const Report> reports, const TextStyle& style);
/// With a byte order mark, by which Excel knows UTF-8.
std::string class_csv(std::span<const Report> reports, Lang lang);
/// The table and the tally. `links` has an address for each report, or is empty there.
std::string class_html(std::span<const Report> reports, const std::vector<std::string>& links);

}  // namespace gridstep
