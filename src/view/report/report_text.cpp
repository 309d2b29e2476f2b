#include "view/report/writers.hpp"

#include "core/unicode.hpp"
#include "engine/search/compare.hpp"
#include "view/report/messages.hpp"
#include "view/text/writers.hpp"

namespace gridstep {
namespace {

constexpr std::size_t most_input_bytes = 1000;
constexpr std::size_t most_lines = 12;

class ReportWriter {
 public:
  ReportWriter(const Report& report, const TextStyle& style)
      : report_(report), finding_(report.finding), style_(style) {}

  std::string text() const {
    std::string text = title();
    if (report_.passed()) text += style_.paragraph(pass_text(report_));
    if (finding_.verdict == Verdict::compile_error)
      text += "\n" + first_lines(report_.compiler_text.in(style_.lang)) + hints();
    if (finding_.counterexample) text += diagnoses() + failure(*finding_.counterexample);
    for (const Message& warning : finding_.warnings)
      text += "\n" + style_.paragraph(say::warning_label + warning, "", Ink::yellow);
    return text;
  }

 private:
  std::string heading(const Message& text) const {
    return "\n" + style_.paint(Ink::bold, text) + "\n";
  }

  std::string title() const {
    std::string line =
        report_.name() + ": " +
        style_.paint(report_.passed() ? Ink::green : Ink::red, verdict_text(report_));
    if (finding_.counterexample)
      line += style_.paint(Ink::faint, " (" + say::failed_on(finding_.cases, finding_.runs) + ")");
    return line + "\n";
  }

  std::string first_lines(std::string_view text) const {
    const std::vector<std::string_view> lines = split_lines(text);
    std::string kept;
    for (const std::string_view line :
         std::span(lines).first(std::min(lines.size(), 2 * most_lines))) {
      kept += shortened(printable(line), 2 * style_.width) + "\n";
    }
    return lines.size() > 2 * most_lines ? kept + "…\n" : kept;
  }

  std::string diagnoses() const {
    std::string text = heading(say::diagnosis_label);
    int number = 0;
    for (const Diagnosis& diagnosis : finding_.diagnoses.mistakes) {
      text += style_.paragraph(diagnosis_text(diagnosis), "  " + std::to_string(++number) + ". ");
    }
    for (const Message& line : notes_of(report_)) text += style_.paragraph(line, "  ");
    return text + hints();
  }

  std::string hints() const {
    std::string text;
    for (const Hint& hint : hints_of(report_))
      text += style_.paragraph(say::hint_label + hint.text, "  ");
    return text;
  }

  std::string failure(const Counterexample& found) const {
    const Trial& trial = found.shrunk.trial;
    std::string text = heading(say::smallest_input) + example(trial) + crash() + wrong_turn(found);
    int number = 0;
    for (const Diagnosis& diagnosis : finding_.diagnoses.mistakes) {
      ++number;
      if (diagnosis.example.input->text() != trial.input->text())
        text += heading(say::input_for(number)) + example(diagnosis.example);
      if (const auto divergence = divergence_of(*report_.problem, diagnosis))
        text += "\n" + boards(*divergence, number);
    }
    return text + heading(say::rerun_label) + report_.rerun + "\n";
  }

  /// The input is not indented, so that it can be pasted as it is.
  std::string example(const Trial& trial) const {
    const std::string input = trial.input->text();
    const Message ending = ending_text(trial.outcome);
    return (input.size() <= most_input_bytes
                ? input
                : style_.paragraph(say::input_too_long(input.size()), "  ")) +
           "\n" + indented(comparison(trial), "  ") +
           (ending.empty() ? "" : style_.paragraph(ending, "  "));
  }

  std::string comparison(const Trial& trial) const {
    const std::vector<std::string_view> expected = output_lines(trial.expected);
    const std::vector<std::string_view> actual = output_lines(trial.outcome.output);
    const auto differs =
        static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
    const std::size_t first = differs < most_lines ? 0 : differs - 2;
    const std::size_t all = std::max(expected.size(), actual.size());
    const auto shown_line = [this](std::string_view line) {
      return line.empty() ? Message(say::blank_line).in(style_.lang)
                          : shortened(printable_line(line), style_.width / 2 - 6);
    };
    std::string left = style_.paint(Ink::faint, say::expected_label) + (first > 0 ? "\n…\n" : "\n");
    std::string right = style_.paint(Ink::faint, say::actual_label) + (first > 0 ? "\n…\n" : "\n");
    for (std::size_t at = first; at < std::min(all, first + most_lines); ++at) {
      if (at < expected.size()) left += shown_line(expected[at]) + "\n";
      if (at >= actual.size()) continue;
      const bool is_right = at < expected.size() && expected[at] == actual[at];
      right += (is_right ? shown_line(actual[at])
                         : style_.paint(Ink::red, shown_line(actual[at]) + "  <")) +
               "\n";
    }
    if (actual.empty()) right += style_.paint(Ink::red, say::no_output);
    return side_by_side(left, right) + (all > first + most_lines ? "…\n" : "");
  }

  std::string crash() const {
    if (!report_.crash) return "";
    const Crash& crash = *report_.crash;
    std::string text;
    if (crash.line > 0) {
      text = heading(crash_heading(report_, crash.line)) + "    " +
             shortened(printable_line(crash.code), style_.width) + "\n";
    }
    return crash.cause.empty()
               ? text
               : text + style_.paragraph(shortened(printable_line(crash.cause), 3 * style_.width),
                                         "  ", Ink::red);
  }

  std::string wrong_turn(const Counterexample& found) const {
    if (!report_.is_about_rules()) return "";
    const int turn = turn_to_show(*report_.problem, found);
    // What an unknown bug spoils in one turn often shows only in the next.
    const int first = finding_.diagnoses.mistakes.empty() && turn > 1 ? turn - 1 : turn;
    std::string text = heading(wrong_turn_heading(found));
    for (const Message& note : wrong_turn_notes(found, turn)) text += style_.paragraph(note);
    if (turn == 0) return text + whole_game(*found.shrunk.trial.input);
    FrameWriter writer(report_.problem->origin, style_);
    for (Frame& frame : frames_of(*report_.problem, *found.shrunk.trial.input,
                                  {first, turn, {most_lines, most_lines, {}}, 4})) {
      if (frame.milestone == Milestone::end && frame.rule == 0) continue;
      frame.answer.clear();
      text += writer.text(frame);
    }
    return text;
  }

  /// Every step in words, and the board at the end.
  std::string whole_game(const Case& input) const {
    constexpr int most_turns = 12;
    std::string text;
    for (Frame& frame :
         frames_of(*report_.problem, input, {1, most_turns, {most_lines, most_lines, {}}, 4})) {
      frame.answer.clear();
      if (frame.milestone == Milestone::end)
        return text + FrameWriter(report_.problem->origin, style_).text(frame);
      text += style_.paint(Ink::faint, frame.heading) + "\n";
      for (const Event& event : changes_first(frame.events))
        text += style_.paragraph(event.text, "- ");
    }
    return text + style_.paragraph(say::game_is_longer(most_turns));
  }

  std::string boards(const Divergence& divergence, int number) const {
    const TextStyle half{style_.lang, style_.colour, style_.width / 2 - 4};
    const auto side = [&](const Phrase& label, const std::optional<Frame>& frame,
                          const Phrase& otherwise) {
      return style_.paint(Ink::faint, label) + "\n" +
             (frame ? scene_text(frame->scene, report_.problem->origin, half) +
                          scores_text(frame->scene, half)
                    : style_.paragraph(otherwise));
    };

    return style_.paint(Ink::bold, say::where_it_shows(number, divergence.heading())) + "\n" +
           indented(side_by_side(side(say::should_happen, divergence.right, say::game_is_over),
                                 side(say::solution_does, divergence.wrong, say::phase_skipped)),
                    "  ");
  }

  const Report& report_;
  const Finding& finding_;
  const TextStyle& style_;
};

}  // namespace

std::string report_text(const Report& report, const TextStyle& style) {
  return ReportWriter(report, style).text();
}

std::string class_table(std::span<const Report> reports, const TextStyle& style) {
  std::vector<std::vector<Message>> rows{
      {say::solution_column, say::verdict_column, say::cases_column, say::cause_column}};
  for (const Report& report : reports) {
    const Ink ink = report.passed() ? Ink::green : Ink::red;
    rows.push_back({report.name(),
                    style.paint(report.is_passed_over ? Ink::faint : ink, verdict_text(report)),
                    report.finding.cases, cause_summary(report)});
  }
  return style.table(rows, "") + "\n" +
         style.paragraph(passes_text(reports) + " " + say::class_advice);
}

}  // namespace gridstep
