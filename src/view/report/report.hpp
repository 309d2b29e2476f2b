// All that is known of one solution, and the sentences that every form of the report shares.
#pragma once

#include "engine/lines/suspects.hpp"

namespace gridstep {

struct Report {
  const Problem* problem = nullptr;
  std::string solution;            ///< As the user named it.
  std::optional<Message> trouble;  ///< Why it could not be checked. Nothing else is set then.
  bool is_users_plan = false;
  bool is_passed_over = false;  ///< The trouble is only that it is no source.
  Finding finding;
  Message compiler_text;
  std::optional<Crash> crash;
  std::vector<SuspectLine> lines;
  std::vector<Hint> advice;  ///< What the source itself suggests.
  /// It fails because it opens a file, and its output says nothing about the rules.
  bool is_only_about_files = false;
  std::string rerun;  ///< A shell command.

  /// Whether the failure comes from how the solution plays the game.
  bool is_about_rules() const { return !is_only_about_files && !finding.is_by_chance; }
  /// As it is safe to show.
  std::string name() const;
  bool passed() const { return !trouble && finding.verdict == Verdict::passed; }
};

std::string_view verdict_id(Verdict verdict);
Message verdict_text(const Report& report);
Message pass_text(const Report& report);
/// The rule, the explanation and the evidence.
Message diagnosis_text(const Diagnosis& diagnosis);
/// What can be said of a failure, besides its diagnoses and hints.
std::vector<Message> notes_of(const Report& report);
std::vector<Hint> hints_of(const Report& report);
/// How a run ended that did not end well; empty for one that did.
Message ending_text(const Outcome& outcome);
/// "It crashed at main.c:12"
Message crash_heading(const Report& report, int line);
/// "3 of 5 passed."
Message passes_text(std::span<const Report> reports);
/// For a table.
Message cause_summary(const Report& report);

std::vector<Frame> frames_of(const Problem& problem, const Case& input,
                             const TraceOptions& options);

/// The first wrong turn, or the game's last if by the rules it is over sooner.
int turn_to_show(const Problem& problem, const Counterexample& found);
/// What stands under the first wrong turn's heading.
Message wrong_turn_heading(const Counterexample& found);
std::vector<Message> wrong_turn_notes(const Counterexample& found, int shown_turn);

/// The first phase in which the variant that explains a diagnosis differs from the rules. Either
/// side may lack that phase.
struct Divergence {
  std::optional<Frame> right;
  std::optional<Frame> wrong;

  Message heading() const { return right.value_or(wrong.value_or(Frame())).heading; }
};
std::optional<Divergence> divergence_of(const Problem& problem, const Diagnosis& diagnosis);

}  // namespace gridstep
