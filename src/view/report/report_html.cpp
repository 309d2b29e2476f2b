#include "view/report/writers.hpp"

#include "core/unicode.hpp"
#include "engine/search/compare.hpp"
#include "view/page/viewer.hpp"
#include "view/picture/svg.hpp"
#include "view/report/messages.hpp"
#include "view/text/messages.hpp"

namespace gridstep {
namespace {

using Lines = std::vector<std::string_view>;

std::string said(std::string_view opening, const Message& text) {
  return element(opening, bilingual(text));
}

std::string section_id(std::size_t index) { return "solution-" + std::to_string(index + 1); }

std::string verdict_html(const Report& report) {
  return said(report.passed() ? R"(span class="verdict passed")" : "span class=verdict",
              verdict_text(report));
}

/// A browser drops a line feed that opens a <pre>, so one is given to it.
std::string block_html(const std::string& html, bool is_hidden = false) {
  return element(is_hidden ? "pre hidden" : "pre", "\n" + html);
}

std::string copyable(std::string_view kind, const Message& title, const std::string& text) {
  constexpr std::size_t most_shown = 20'000;
  const bool is_long = text.size() > most_shown;
  return element(R"(div class="copyable )" + std::string(kind) + "\"",
                 element("h4", said("span", title) + said("button class=copy", say::copy_label)) +
                     block_html(escaped(text), is_long) +
                     (is_long ? said("p", say::input_too_long(text.size())) : ""));
}

/// `line`, with <mark> around what `other` does not have in the same place.
std::string marked_line(std::string_view line, std::string_view other) {
  constexpr std::size_t widest = 300;
  const std::string shown_line = shortened(printable_line(line), widest);
  std::string html;
  for (std::string_view rest = shown_line; !rest.empty();) {
    const std::string_view character = rest.substr(0, first_character(rest).bytes);
    const std::string safe = escaped(character);
    if (other.starts_with(character)) {
      html += safe;
    } else if (html.ends_with("</mark>")) {
      html.insert(html.rfind('<'), safe);
    } else {
      html += element("mark", safe);
    }
    rest.remove_prefix(character.size());
    if (!other.empty()) other.remove_prefix(first_character(other).bytes);
  }
  return element("span class=differs", line.empty() ? said("mark", say::blank_line) : html);
}

std::string output_html(const Phrase& title, const Lines& lines, const Lines& others) {
  constexpr std::size_t most_shown = 200;
  std::string html = lines.empty() ? said("mark", say::no_output) : "";
  for (std::size_t at = 0; at < std::min(lines.size(), most_shown); ++at) {
    const std::string_view other = at < others.size() ? others[at] : "";
    html +=
        at < others.size() && lines[at] == other ? escaped(other) : marked_line(lines[at], other);
    html += '\n';
  }
  return element("div",
                 said("h4", title) + block_html(lines.size() > most_shown ? html + "…" : html));
}

std::string example_html(const Trial& trial) {
  const Lines expected = output_lines(trial.expected);
  const Lines actual = output_lines(trial.outcome.output);
  const Message ending = ending_text(trial.outcome);
  return element(R"(div class="columns example")",
                 copyable("input", say::input_label, trial.input->text()) +
                     output_html(say::expected_label, expected, actual) +
                     output_html(say::actual_label, actual, expected)) +
         (ending.empty() ? "" : said("p", ending));
}

std::string divergence_html(const Divergence& divergence, int origin) {
  const auto side = [origin](const Phrase& title, const std::optional<Frame>& frame,
                             const Phrase& otherwise) {
    return element("div",
                   said("h4", title) + (frame ? board_html(*frame, origin) : said("p", otherwise)));
  };
  return element("div class=columns",
                 side(say::should_happen, divergence.right, say::game_is_over) +
                     side(say::solution_does, divergence.wrong, say::phase_skipped));
}

std::string hints_html(const Report& report) {
  std::string html;
  for (const Hint& hint : hints_of(report)) {
    html += said(R"(p class="finding hint")", say::hint_label + hint.text);
  }
  return html;
}

std::string findings_html(const Report& report) {
  std::string html = said("h3", say::diagnosis_label);
  int number = 0;
  for (const Diagnosis& diagnosis : report.finding.diagnoses.mistakes) {
    html += said("p class=finding", Message(++number) + ". " + diagnosis_text(diagnosis));
  }
  for (const Message& line : notes_of(report)) html += said("p class=finding", line);
  return html + hints_html(report);
}

std::string crash_html(const Report& report) {
  if (!report.crash) return "";
  const Crash& crash = *report.crash;
  std::string html;
  if (crash.line > 0) {
    html = said("h3", crash_heading(report, crash.line)) + block_html(escaped(crash.code));
  }
  return crash.cause.empty() ? html : html + said("p class=finding", crash.cause);
}

std::string wrong_turn_html(const Report& report, const Counterexample& found,
                            const std::string& id) {
  constexpr int turns_around = 20;
  if (!report.is_about_rules()) return "";
  const int turn = turn_to_show(*report.problem, found);
  const TraceOptions options{std::max(0, turn - turns_around), turn + turns_around};
  const Replay replay = record_replay(*report.problem, found.shrunk.trial.input->text(), {options});
  const auto opening = std::ranges::find(replay.frames, turn, &Frame::turn);
  std::string html = said("h3", wrong_turn_heading(found));
  for (const Message& note : wrong_turn_notes(found, turn)) html += said("p", note);
  return html + viewer_html(replay, id + "-replay", opening - replay.frames.begin());
}

std::string failure_html(const Report& report, const Counterexample& found, const std::string& id) {
  const Trial& trial = found.shrunk.trial;
  std::string html = findings_html(report) + said("h3", say::smallest_input) + example_html(trial) +
                     crash_html(report) + wrong_turn_html(report, found, id);
  int number = 0;
  for (const Diagnosis& diagnosis : report.finding.diagnoses.mistakes) {
    ++number;
    if (diagnosis.example.input->text() != trial.input->text()) {
      html += said("h3", say::input_for(number)) + example_html(diagnosis.example);
    }
    if (const auto divergence = divergence_of(*report.problem, diagnosis)) {
      html += said("h3", say::where_it_shows(number, divergence->heading())) +
              divergence_html(*divergence, report.problem->origin);
    }
  }
  return html + copyable("command", say::rerun_label, report.rerun);
}

std::string solution_html(const Report& report, const std::string& id) {
  const Finding& finding = report.finding;
  std::string html = element("h2", escaped(report.name()) + " " + verdict_html(report));
  if (report.trouble) html += said("p class=finding", *report.trouble);
  if (report.passed()) html += said("p", pass_text(report));
  if (finding.verdict == Verdict::compile_error)
    html += block_html(bilingual(report.compiler_text)) + hints_html(report);
  if (finding.counterexample) {
    html += said("p class=note", say::failed_on(finding.cases, finding.runs)) +
            failure_html(report, *finding.counterexample, id);
  }
  for (const Message& warning : finding.warnings) {
    html += said(R"(p class="finding hint")", say::warning_label + warning);
  }
  return element("section class=solution id=" + id, html) + "\n";
}

std::string table_html(std::span<const Report> reports) {
  std::string rows =
      element("tr", said("th", say::solution_column) + said("th", say::verdict_column) +
                        said("th", say::cases_column) + said("th", say::cause_column));
  for (std::size_t at = 0; at < reports.size(); ++at) {
    const Report& report = reports[at];
    rows += element("tr", element("td", said("a href=#" + section_id(at), report.name())) +
                              element("td", verdict_html(report)) +
                              said("td", report.finding.cases) + said("td", cause_summary(report)));
  }
  return said("p", passes_text(reports)) + element("table", rows);
}

}  // namespace

std::string report_page(std::span<const Report> reports, const PageStyle& style) {
  std::string body = reports.size() > 1 ? table_html(reports) : "";
  for (std::size_t at = 0; at < reports.size(); ++at) {
    body += solution_html(reports[at], section_id(at));
  }
  return html_document(say::report_title(reports.front().problem->statement.title), body, style);
}

}  // namespace gridstep
