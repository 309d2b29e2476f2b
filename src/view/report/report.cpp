#include "view/report/report.hpp"

#include <fmt/format.h>

#include <cstring>
#include <set>

#include "core/unicode.hpp"
#include "engine/search/compare.hpp"
#include "view/report/messages.hpp"
#include "view/text/writers.hpp"

namespace gridstep {
namespace {

/// What a reader sees of a scene, without how its pieces got there.
auto look_of(const Scene& scene) {
  std::set<std::tuple<const Piece*, Cell, Look>> sprites;
  for (const Sprite& sprite : scene.sprites) sprites.emplace(sprite.piece, sprite.at, sprite);
  std::set<Rect> boxes;
  for (const Box& box : scene.boxes) {
    if (box.style() != BoxStyle::previous) boxes.insert(box.rect);
  }
  std::vector<std::string> figures{totals_text(scene).in(Lang::en)};
  for (const std::vector<Message>& row : scene.scores.table)
    figures.push_back(join(row, " ").in(Lang::en));
  return std::tuple(sprites, boxes, figures);
}

/// Whether the counterexample sets off some mistake that was named.
bool is_explained(const Report& report, const Trial& trial) {
  const std::vector<KnownMistake> known = report.problem->mistakes();
  return std::ranges::any_of(report.finding.diagnoses.mistakes, [&](const Diagnosis& diagnosis) {
    const auto mistake = std::ranges::find(known, diagnosis.id, &Mistake::id);
    return mistake == known.end() || std::ranges::any_of(mistake->forms, [&](const Form& form) {
             return form.is_set_off_by(*trial.input);
           });
  });
}

std::string without_blanks(std::string text) {
  std::erase_if(text, [](char c) {
    return std::string_view(" \t\r\n,()[]").find(c) != std::string_view::npos;
  });
  return text;
}

/// What can be said of a failure that no diagnosis explains.
std::vector<Message> undiagnosed_text(const Report& report) {
  const Diagnoses& diagnoses = report.finding.diagnoses;
  if (report.finding.is_by_chance) return {say::fails_by_chance};
  if (!report.finding.counterexample || !diagnoses.slips.empty() || report.is_only_about_files)
    return {};
  if (!diagnoses.mistakes.empty()) {
    if (is_explained(report, report.finding.counterexample->shrunk.trial)) return {};
    return {say::another_mistake};
  }
  if (diagnoses.fails_everywhere) return {say::fails_everywhere};
  if (!diagnoses.is_complete) return {say::diagnosis_not_finished};
  std::vector<Message> texts{say::no_known_mistake};
  const Shrunk& shrunk = report.finding.counterexample->shrunk;
  Message traits;
  for (const Message& trait : shrunk.trial.input->traits())
    traits = traits.empty() ? trait : traits + say::and_also + trait;
  if (shrunk.is_complete && !traits.empty()) texts.push_back(say::fails_only_when(traits));
  return texts;
}

}  // namespace

std::string Report::name() const { return printable_line(composed(solution)); }

std::string_view verdict_id(Verdict verdict) {
  constexpr std::array ids{"passed",       "wrong_answer", "runtime_error", "time_limit",
                           "memory_limit", "output_limit", "compile_error"};
  return ids.at(static_cast<std::size_t>(verdict));
}

Message verdict_text(const Report& report) {
  return report.trouble ? say::not_checked
                        : say::verdicts.at(static_cast<std::size_t>(report.finding.verdict));
}

Message pass_text(const Report& report) {
  if (report.is_users_plan) return say::tried_given(report.finding.cases);
  std::map<Size, int> sizes = report.finding.cases_by_size;
  return say::tried_plan(report.finding.cases, sizes[Size::tiny] + sizes[Size::small],
                         sizes[Size::large], sizes[Size::max]);
}

Message diagnosis_text(const Diagnosis& diagnosis) {
  const auto [tried, failed, reproduced] = diagnosis.evidence;
  Message evidence = reproduced > 0 ? say::evidence_with_output(failed, tried, reproduced)
                                    : say::evidence(failed, tried);
  if (diagnosis.passed_without > 0)
    evidence = say::evidence_by_contrast(failed, tried, diagnosis.passed_without);
  Message text = diagnosis.explanation + " " + evidence;
  if (diagnosis.rule == 0) return text;
  return (diagnosis.evidence.is_reproduced() ? say::reproduced_mistake
                                             : say::likely_mistake)(diagnosis.rule) +
         " " + text;
}

std::vector<Message> notes_of(const Report& report) {
  std::vector<Message> notes = undiagnosed_text(report);
  const auto& found = report.finding.counterexample;
  // The search prefers any other failing input, so it has found none.
  if (const Phrase* const blind_spot = found ? found->shrunk.trial.input->blind_spot() : nullptr;
      blind_spot != nullptr && !report.is_users_plan && report.is_about_rules())
    notes.push_back(say::judge_may_accept(*blind_spot));
  return notes;
}

std::vector<Hint> hints_of(const Report& report) {
  std::vector<Hint> hints;
  const Diagnoses& diagnoses = report.finding.diagnoses;
  for (const Diagnosis& slip : diagnoses.slips) hints.push_back({slip.id, diagnosis_text(slip)});
  hints.insert(hints.end(), report.advice.begin(), report.advice.end());
  if (!report.finding.counterexample || !diagnoses.mistakes.empty()) return hints;
  const Trial& trial = report.finding.counterexample->shrunk.trial;
  if (trial.outcome.exit_status != 0 && trial.outcome.errors.empty() && hints.empty() &&
      same_output(trial.outcome.output, trial.expected))
    hints.push_back({"exit-status", say::bad_exit_status(trial.outcome.exit_status)});
  if (report.finding.verdict != Verdict::wrong_answer) return hints;
  if (trial.outcome.output.empty() && !report.crash)
    hints.push_back({"no-output", say::prints_nothing});
  const std::string bare = without_blanks(trial.outcome.output);
  if (report.problem->signature && (bare == "None" || bare == "undefined"))
    hints.push_back({"no-return", say::returns_nothing});
  if (report.finding.diagnoses.fails_everywhere && bare == without_blanks(trial.expected))
    hints.push_back({"layout", say::wrong_layout});
  if (has_answer_among_more(trial.outcome.output, trial.expected))
    hints.push_back({"debug-print", say::prints_more});
  return hints;
}

Message ending_text(const Outcome& outcome) {
  switch (outcome.verdict) {
    case Verdict::runtime_error:
      return outcome.signal != 0 ? say::killed_by(outcome.signal, strsignal(outcome.signal))
                                 : say::exited_with(outcome.exit_status);
    case Verdict::time_limit: return say::stopped_after(fmt::format("{:.1f}", outcome.own_seconds));
    case Verdict::memory_limit:
    case Verdict::output_limit:
      return Message(say::verdicts.at(static_cast<std::size_t>(outcome.verdict))) + ".";
    default: return {};
  }
}

Message crash_heading(const Report& report, int line) {
  const bool has_ended_it = report.finding.verdict == Verdict::runtime_error;
  return (has_ended_it ? say::crashed_at : say::exception_at)(report.name(), line);
}

Message passes_text(std::span<const Report> reports) {
  const auto others = std::ranges::count_if(reports, &Report::is_passed_over);
  const Message text = say::class_summary(std::ranges::count_if(reports, &Report::passed),
                                          std::ssize(reports) - others);
  return others == 0 ? text : text + " " + say::others_not_checked(others);
}

Message cause_summary(const Report& report) {
  if (report.trouble) return *report.trouble;
  std::vector<Message> causes;
  for (const Diagnosis& diagnosis : report.finding.diagnoses.mistakes) {
    const Message cause = first_sentence(diagnosis.explanation);
    causes.push_back(diagnosis.rule == 0 ? cause : say::rule_and_cause(diagnosis.rule, cause));
  }
  for (const Hint& hint : hints_of(report)) causes.push_back(first_sentence(hint.text));
  if (report.finding.is_by_chance) return say::cause_is_chance;
  if (report.passed()) return join(report.finding.warnings, " ");
  if (causes.empty() && report.crash) return shortened(printable_line(report.crash->cause), 60);
  if (!causes.empty() || !report.finding.counterexample) return join(causes, " ");
  return report.finding.diagnoses.is_complete ? say::cause_unknown : say::cause_not_finished;
}

std::vector<Frame> frames_of(const Problem& problem, const Case& input,
                             const TraceOptions& options) {
  const std::string text = input.text();
  Scanner scanner(text_source(text));
  std::vector<Frame> frames;
  problem.trace(scanner, options, [&frames](const Frame& frame) { frames.push_back(frame); });
  return frames;
}

int turn_to_show(const Problem& problem, const Counterexample& found) {
  constexpr int turns_looked_at = 1000;
  int turn = found.first_wrong_turn;
  const TraceOptions options{std::max(0, turn - turns_looked_at), turn, {1, 1, {}}, 0};
  for (const Frame& frame : frames_of(problem, *found.shrunk.trial.input, options)) {
    if (frame.milestone == Milestone::end) turn = std::min(turn, frame.turn);
  }
  return turn;
}

Message wrong_turn_heading(const Counterexample& found) {
  return found.first_wrong_turn > 0 ? say::wrong_turn(found.first_wrong_turn) : say::whole_game;
}

std::vector<Message> wrong_turn_notes(const Counterexample& found, int shown_turn) {
  std::vector<Message> notes;
  if (found.first_wrong_turn == 0) notes.emplace_back(say::no_turn_to_blame);
  if (found.input_first_wrong_turn) {
    notes.push_back(
        say::users_wrong_turn(printable_line(found.found_on), *found.input_first_wrong_turn));
  }
  if (shown_turn < found.first_wrong_turn) notes.push_back(say::settled_earlier(shown_turn));
  return notes;
}

std::optional<Divergence> divergence_of(const Problem& problem, const Diagnosis& diagnosis) {
  if (diagnosis.replay.empty()) return std::nullopt;
  const std::vector<Frame> right = frames_of(problem, *diagnosis.example.input, {});
  for (std::size_t at = 0; at < std::min(right.size(), diagnosis.replay.size()); ++at) {
    const Frame& wrong = diagnosis.replay[at];
    if (right[at].phase != wrong.phase) {
      if (right[at].milestone == Milestone::end) return Divergence{std::nullopt, wrong};
      return Divergence{right[at], std::nullopt};
    }
    if (look_of(right[at].scene) != look_of(wrong.scene)) return Divergence{right[at], wrong};
  }
  return std::nullopt;
}

}  // namespace gridstep
