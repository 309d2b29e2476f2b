// All that is known of one solution, and the sentences that every form of the report shares.
#pragma once

#include "engine/lines/suspects.hpp"

namespace gridstep {

/// What the one input is called that a learner has pasted into the web page.
inline constexpr std::string_view pasted_input_name = "#1";

struct Report {
  const Problem* problem = nullptr;
  std::string solution;            ///< As the user named it.
  std::optional<Message> trouble;  ///< Why it could not be checked. Nothing else is set then.
  bool is_users_plan = false;
  bool is_in_web_page = false;  ///< Its reader has buttons, and no options.
  bool is_passed_over = false;  ///< The trouble is only that it is no source.
  Finding finding;
  Message compiler_text;
  std::optional<Crash> crash;
  std::vector<SuspectLine> lines;
  std::vector<Hint> advice;  ///< What the source itself suggests.
  /// It fails because it opens a file, and its output says nothing about the rules.
  bool is_only_about_files = false;
  double seconds_allowed = 0;
  Dropped dropped;         ///< In the whole check, which may have had other solutions.
  std::string kept_input;  ///< The file that holds a counterexample too long for a command.
  std::string rerun;       ///< A shell command.

  /// Whether the failure comes from how the solution plays the game.
  bool is_about_rules() const { return !is_only_about_files && !finding.is_by_chance(); }
  /// There must be one.
  const Counterexample& counterexample() const {
    if (!finding.counterexample) throw std::logic_error("this report has no counterexample");
    return *finding.counterexample;
  }
  /// As it is safe to show.
  std::string name() const;
  bool passed() const { return !trouble && finding.verdict == Verdict::passed; }
};

std::string_view verdict_id(Verdict verdict);
Message verdict_text(const Report& report);
/// Why a pass shows too little. It is empty for any other report.
std::vector<Message> weaknesses_of(const Report& report);
/// The verdict, and whether it is such a pass.
Message headline_of(const Report& report);
Message pass_text(const Report& report);
/// The rule, the explanation and the evidence.
Message diagnosis_text(const Diagnosis& diagnosis);
/// The number of the rule that it most likely gets wrong.
std::optional<int> rule_at_fault(const Report& report);
/// Null where a named mistake says more.
const Contrast* contrast_to_tell(const Report& report);
/// What can be said of a failure, besides its diagnoses, hints and lines.
std::vector<Message> notes_of(const Report& report);
/// All that is wrong, in the order in which it is told: the mistakes, the notes and the hints.
std::vector<Message> causes_of(const Report& report);
/// What the solution wrote to standard error, where that is more than the trace of its crash.
std::string_view own_errors(const Report& report);
std::vector<Hint> hints_of(const Report& report);
/// How a run ended that did not end well; empty for one that did.
Message ending_text(const Outcome& outcome);
/// "3 of 5 passed."
Message passes_text(std::span<const Report> reports);
/// The finding's own, and one for the inputs that were dropped.
std::vector<Message> warnings_of(const Report& report);
/// These two are for a table.
Message mistake_summary(const Diagnosis& diagnosis);
Message cause_summary(const Report& report);

}  // namespace gridstep
