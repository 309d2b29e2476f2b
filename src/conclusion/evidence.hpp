// All that a check has observed of one solution. Nothing here says what a report makes of it.
#pragma once

#include "engine/lines/suspect_lines.hpp"

namespace gridstep {

/// What the one input is called that a learner has pasted into the web page.
inline constexpr std::string_view pasted_input_name = "#1";

/// Something that works in an editor or on another judge, and that this solution has failed by.
struct Habit {
  enum class Kind {
    void_main,
    windows_header,  ///< It includes `name`.
    windows_name,    ///< It uses `name`, where gcc has `instead`.
    unknown_import,  ///< Of `name`, on `line`.
    other_file,      ///< It needs the file `name`.
    opens_a_file,    ///< On `line`, if that is known.
    reads_test_count,
    prints_test_number,
    builds_in_each_run,
  };

  Kind kind;
  std::string name;
  std::string instead;
  int line = 0;
};

enum class Inputs {
  planned,
  given,   ///< The user's own files.
  pasted,  ///< The user's own, in the web page.
};

struct Evidence {
  const Problem* problem = nullptr;
  Inputs inputs = Inputs::planned;
  double seconds_allowed = 0;
  Finding search;
  Message compiler_text;  ///< If it does not compile.
  std::optional<Crash> crash;
  std::vector<Habit> habits;
  /// It fails because it opens a file, so its output says nothing about the rules.
  bool fails_for_a_file = false;
  std::vector<SuspectLine> lines;  ///< In no order, and a line may come twice.
  std::vector<Message> warnings;   ///< Of the tools, besides the search's own.
  Dropped dropped;                 ///< In the whole check, which may have had other solutions.

  bool has_passed() const { return search.verdict == Verdict::passed; }
  /// Whether the failure comes from how the solution plays the game.
  bool is_about_rules() const { return !fails_for_a_file && !search.is_by_chance(); }
};

}  // namespace gridstep
