#include "view/report/report.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/unicode.hpp"
#include "engine/model/compare.hpp"
#include "view/report/difference.hpp"
#include "view/report/messages.hpp"
#include "view/report/moments.hpp"

namespace gridstep {
namespace {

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
  if (report.finding.is_by_chance()) return {say::fails_by_chance};
  if (!report.finding.counterexample || !diagnoses.slips.empty() || report.is_only_about_files)
    return {};
  if (!diagnoses.mistakes.empty()) {
    if (is_explained(report, report.counterexample().shrunk.trial)) return {};
    return {say::another_mistake};
  }
  const bool has_lead = rule_at_fault(report) || !report.lines.empty() || !report.advice.empty();
  if (diagnoses.fails_everywhere)
    return {has_lead || report.finding.verdict != Verdict::wrong_answer ? say::fails_everywhere
                                                                        : say::no_rule_to_blame};
  std::vector<Message> texts;
  if (!has_lead && report.problem->has_rules())
    texts.emplace_back(diagnoses.is_complete ? say::no_known_mistake : say::diagnosis_not_finished);
  if (contrast_to_tell(report) != nullptr) return texts;
  const Shrunk& shrunk = report.counterexample().shrunk;
  Message traits;
  for (const Message& trait : shrunk.trial.input->traits())
    traits = traits.empty() ? trait : traits + say::and_also + trait;
  if (shrunk.is_complete && !traits.empty()) texts.push_back(say::fails_only_when(traits));
  return texts;
}

Message slowness_text(const Report& report) {
  const Outcome& outcome = report.counterexample().shrunk.trial.outcome;
  return (report.finding.never_ends ? say::never_ends : say::too_slow)(
      fmt::format("{:.1f}", outcome.own_seconds), fmt::format("{:g}", report.seconds_allowed));
}

Message condition_of(const Contrast& contrast) {
  return contrast.situation->condition.value_or(contrast.situation->text);
}

Message contrast_text(const Report& report, const Contrast& contrast) {
  Message text = say::likely_mistake(contrast.rule);
  if (contrast.situation != nullptr) {
    const auto [tried, failed, reproduced] = contrast.with;
    text =
        text + " " +
        (contrast.without.failed == 0 ? say::only_when : say::mostly_when)(
            condition_of(contrast), failed, tried, contrast.without.failed, contrast.without.tried);
  } else {
    text = text + " " + say::fails_like_rule;
  }
  const std::optional<Moment> moment = moment_of(report);
  const int wrong_turn = report.counterexample().first_wrong_turn;
  if (!moment || !moment->has_situation) return text;
  return text + " " +
         (moment->turn < wrong_turn ? say::shows_later(moment->turn, wrong_turn)
                                    : say::happens_in(moment->turn));
}

/// Python's comes last, after the line that it quotes.
Message first_complaint(const Message& compiler_text) {
  constexpr std::size_t longest = 120;
  const std::string& text = compiler_text.in(Lang::en);
  if (text != compiler_text.in(Lang::ko)) return first_sentence(compiler_text);
  const std::vector<std::string_view> lines = split_lines(text);
  const auto complains = [](std::string_view line) {
    return line.find("rror: ") != std::string_view::npos ||
           line.find("undefined reference") != std::string_view::npos;
  };
  const auto first = std::ranges::find_if(lines, complains);
  return shortened(printable_line(first == lines.end() ? line_start(text) : *first), longest);
}

Message never_run_text(const LinesNeverRun& never) {
  constexpr std::size_t most_told = 8;
  std::vector<Message> numbers(never.lines.begin(), never.lines.end());
  if (numbers.size() > most_told) {
    numbers.resize(most_told);
    numbers.emplace_back("…");
  }
  return say::lines_never_ran(never.lines.size(), never.file, join(numbers, ", "));
}

Message basis_text(const Report& report, const Basis& basis) {
  if (!report.problem->makes_inputs()) return say::tried_samples(report.finding.cases);
  std::vector<Message> sizes;
  for (const auto& [name, size] : basis.largest)
    sizes.push_back(printable_line(name) + " = " + Message(size));
  Message text =
      say::tried_own(basis.different_inputs) + " " +
      (report.dropped.count == 0 ? say::none_dropped : say::more_dropped(report.dropped.count)) +
      " " +
      (sizes.empty() ? say::largest_bytes(basis.most_bytes)
                     : say::largest_sizes(join(sizes, ", ")));
  if (const std::optional<LinesNeverRun>& never = basis.of_reference)
    text = text + " " +
           (never->lines.empty() ? say::every_line_ran(never->file) : never_run_text(*never));
  const std::vector<Message> weaknesses = weaknesses_of(report);
  return text + " " +
         (weaknesses.empty() ? say::good_within_limits : say::too_little(join(weaknesses, "; ")));
}

}  // namespace

std::vector<Message> weaknesses_of(const Report& report) {
  // A reference often has a line or two that no legal input reaches, such as a last "return -1".
  constexpr std::size_t lines_that_may_be_dead = 2;
  constexpr std::size_t least_percent_of_lines = 10;
  constexpr int least_percent_dropped = 30;
  constexpr int fewest_inputs = 20;
  const std::optional<Basis>& basis = report.finding.basis;
  if (!report.passed() || !basis || report.is_users_plan) return {};
  if (!report.problem->makes_inputs()) return {say::only_samples};
  std::vector<Message> weaknesses;
  if (report.dropped.percent() >= least_percent_dropped)
    weaknesses.push_back(say::many_dropped(report.dropped.count, report.dropped.asked));
  if (basis->different_inputs < fewest_inputs)
    weaknesses.push_back(say::few_inputs(basis->different_inputs));
  if (const std::optional<LinesNeverRun>& never = basis->of_reference;
      never && never->lines.size() > lines_that_may_be_dead &&
      100 * never->lines.size() >= least_percent_of_lines * never->lines_with_code)
    weaknesses.push_back(say::much_never_ran(never->lines.size(), never->lines_with_code));
  return weaknesses;
}

Message headline_of(const Report& report) {
  return weaknesses_of(report).empty() ? verdict_text(report) : say::passed_weakly;
}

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
  if (report.is_users_plan)
    return report.is_in_web_page ? Message(say::tried_pasted)
                                 : say::tried_given(report.finding.cases);
  if (const std::optional<Basis>& basis = report.finding.basis) return basis_text(report, *basis);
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
  return (reproduced == tried ? say::reproduced_mistake : say::likely_mistake)(diagnosis.rule) +
         " " + text;
}

std::optional<int> rule_at_fault(const Report& report) {
  if (const Contrast* const contrast = contrast_to_tell(report)) return contrast->rule;
  for (const Diagnosis& diagnosis : report.finding.diagnoses.mistakes) {
    if (diagnosis.rule > 0) return diagnosis.rule;
  }
  return std::nullopt;
}

const Contrast* contrast_to_tell(const Report& report) {
  const Finding& finding = report.finding;
  return finding.contrast && report.is_about_rules() ? &*finding.contrast : nullptr;
}

std::vector<Message> causes_of(const Report& report) {
  const std::vector<Diagnosis>& mistakes = report.finding.diagnoses.mistakes;
  std::vector<Message> causes;
  for (const Diagnosis& diagnosis : mistakes)
    causes.push_back((mistakes.size() > 1 ? say::numbered_mistake(causes.size() + 1) + " " : "") +
                     diagnosis_text(diagnosis));
  std::ranges::move(notes_of(report), std::back_inserter(causes));
  for (const Hint& hint : hints_of(report)) causes.push_back(say::hint_label + hint.text);
  if (report.crash && report.crash->line == 0 && !report.crash->cause.empty())
    causes.emplace_back(shortened(printable_line(report.crash->cause), 300));
  return causes;
}

std::string_view own_errors(const Report& report) {
  std::string_view errors = report.counterexample().shrunk.trial.outcome.errors;
  if (!report.crash) return errors;
  for (const std::string_view trace : {"Traceback (most recent call last)", "Exception in thread",
                                       "terminate called", "/solution."}) {
    if (const std::size_t at = errors.find(trace); at != std::string_view::npos)
      errors = errors.substr(0, errors.rfind('\n', at) + 1);
  }
  return errors;
}

std::vector<Message> notes_of(const Report& report) {
  const auto& found = report.finding.counterexample;
  std::vector<Message> notes;
  if (report.finding.verdict == Verdict::time_limit) notes.push_back(slowness_text(report));
  if (const Contrast* const contrast = contrast_to_tell(report))
    notes.push_back(contrast_text(report, *contrast));
  std::ranges::move(undiagnosed_text(report), std::back_inserter(notes));
  if (found && !found->remark.empty()) notes.push_back(found->remark);
  if (found && !report.problem->has_rules() && found->first_wrong_turn > 0)
    notes.push_back(say::wrong_turn(found->first_wrong_turn) + ".");
  if (found && !report.problem->has_rules() && found->input_first_wrong_turn)
    notes.push_back(
        say::users_wrong_turn(printable_line(found->found_on), *found->input_first_wrong_turn));
  if (report.finding.fails_a_sample) notes.emplace_back(say::fails_a_sample);
  if (found && !report.problem->has_rules() && !report.finding.fails_a_sample &&
      !report.is_users_plan)
    notes.emplace_back(report.problem->has_generator() ? say::generators_input
                                                       : say::input_may_be_illegal);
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
  const Trial& trial = report.counterexample().shrunk.trial;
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

Message passes_text(std::span<const Report> reports) {
  const auto others = std::ranges::count_if(reports, &Report::is_passed_over);
  const Message text = say::class_summary(std::ranges::count_if(reports, &Report::passed),
                                          std::ssize(reports) - others);
  return others == 0 ? text : text + " " + say::others_not_checked(others);
}

std::vector<Message> warnings_of(const Report& report) {
  std::vector<Message> warnings = report.finding.warnings;
  if (const std::optional<double> tolerance = report.finding.tolerance_needed;
      tolerance && report.passed())
    warnings.push_back(say::needed_tolerance(fmt::format("{:g}", *tolerance)));
  if (const Dropped& dropped = report.dropped; dropped.count > 0)
    warnings.push_back(say::inputs_dropped(dropped.count, dropped.asked, dropped.first_reason));
  return warnings;
}

Message mistake_summary(const Diagnosis& diagnosis) {
  const Message cause = first_sentence(diagnosis.explanation);
  return diagnosis.rule == 0 ? cause : say::rule_and_cause(diagnosis.rule, cause);
}

Message cause_summary(const Report& report) {
  if (report.trouble) return *report.trouble;
  std::vector<Message> causes;
  for (const Diagnosis& diagnosis : report.finding.diagnoses.mistakes)
    causes.push_back(mistake_summary(diagnosis));
  for (const Hint& hint : hints_of(report)) causes.push_back(first_sentence(hint.text));
  if (report.finding.is_by_chance()) return say::cause_is_chance;
  if (report.passed()) {
    causes = report.finding.warnings;
    if (const std::vector<Message> weaknesses = weaknesses_of(report); !weaknesses.empty())
      causes.insert(causes.begin(), say::weak_evidence(join(weaknesses, "; ")));
    if (report.finding.tolerance_needed) causes.emplace_back(say::within_tolerance);
    return join(causes, " ");
  }
  if (report.finding.verdict == Verdict::compile_error)
    causes.insert(causes.begin(),
                  first_complaint(report.compiler_text) + (causes.empty() ? "" : "."));
  if (const Contrast* const contrast = contrast_to_tell(report))
    causes.push_back(
        say::likely_mistake(contrast->rule) +
        (contrast->situation == nullptr ? "" : " " + say::fails_when(condition_of(*contrast))));
  if (causes.empty() && report.crash)
    causes.emplace_back(shortened(printable_line(report.crash->cause), 60));
  if (causes.empty() && report.finding.verdict == Verdict::time_limit)
    causes.push_back(first_sentence(slowness_text(report)));
  if (!report.lines.empty()) causes.push_back(say::see_line(report.lines.front().line));
  if (!causes.empty() || !report.finding.counterexample) return join(causes, " ");
  if (!report.counterexample().remark.empty())
    return first_sentence(report.counterexample().remark);
  if (!report.problem->has_rules())
    return difference_in(report.counterexample().shrunk.trial).value_or(Difference{}).text;
  return report.finding.diagnoses.is_complete ? say::cause_unknown : say::cause_not_finished;
}

}  // namespace gridstep
