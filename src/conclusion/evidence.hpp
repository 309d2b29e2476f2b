// All that a check has observed of one solution. Nothing here says what a report makes of it.
#pragma once

#include "engine/lines/experiments.hpp"
#include "engine/lines/wrong_index.hpp"
#include "engine/model/exam.hpp"
#include "engine/watch/first_difference.hpp"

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

/// An edit that was made in the source itself, and what a whole check of that source gave.
struct Recheck {
  enum class Result {
    passes,
    still_fails,  ///< But only on inputs that failed before.
    breaks,       ///< It fails on an input that had passed.
    is_refused,   ///< It does not compile.
  };

  Mend mend;
  Result result = Result::is_refused;
  /// The check was given up where the mended solution ran for long, or took too much.
  bool was_stopped = false;
  int inputs = 0;    ///< Of a whole check.
  int failures = 0;  ///< Earlier ones of the solution, on which it was tried besides.
  std::set<std::string_view> cured;  ///< The named mistakes whose probes it passes.
  /// A second edit with which it passes. Its lines are numbered as in the user's source.
  std::optional<Mend> rest;
};

struct CompilersWarning {
  enum class Kind {
    risk,            ///< Accepted solutions often have it too.
    unset_value,     ///< A risk too: the line may read a variable that was never set.
    slip,            ///< The line can hardly be meant as it is written.
    missing_return,  ///< The line is the end of the function.
  };

  Kind kind;
  int line;
  Message meaning;  ///< It goes on from "line 12".
  Message text;
};

/// Each test passes alone, and a run of one or more in the exam's form fails.
struct SeriesFailure {
  enum class Kind {
    wrong_label,  ///< The answers are right.
    ends_early,   ///< It prints nothing for the last test.
    stale_state,
  };

  Kind kind;
  std::ptrdiff_t tests;
  CasePtr unshrunk;
  std::vector<std::string> stale_variables;  ///< It passes both inputs once these are reset.
};

enum class Inputs {
  planned,
  given,   ///< The user's own files.
  pasted,  ///< The user's own, in the web page.
};

struct Evidence {
  const Problem* problem = nullptr;
  Inputs inputs = Inputs::planned;
  InputForm form = InputForm::judge;
  double seconds_allowed = 0;
  Finding search;
  int series_passed = 0;  ///< Runs of several tests.
  /// If set, the counterexample is a Series, and nothing else was searched for.
  std::optional<SeriesFailure> series_failure;
  Message compiler_text;  ///< If it does not compile.
  std::optional<Crash> crash;
  std::vector<Habit> habits;
  /// It fails because it opens a file, so its output says nothing about the rules.
  bool fails_for_a_file = false;
  std::string source;
  std::optional<WrongIndex> wrong_index;  ///< Of the crash.
  /// What the sanitizers saw on the failing input, and on few of the passing ones.
  std::optional<Crash> undefined;
  std::optional<Spin> spin;
  std::optional<CompilersWarning> slip;  ///< The first of that kind.
  std::optional<FirstDifference> difference;
  std::vector<Recheck> edits;  ///< The likeliest first.
  /// The search for the line is still to come, and may refute what is known so far.
  bool is_early = false;
  std::vector<Message> warnings;  ///< Of the tools, besides the search's own.
  Dropped dropped;                ///< In the whole check, which may have had other solutions.

  bool has_passed() const { return search.verdict == Verdict::passed; }
  /// Whether the failure comes from how the solution plays the game.
  bool is_about_rules() const { return !fails_for_a_file && !search.is_by_chance(); }
};

}  // namespace gridstep
