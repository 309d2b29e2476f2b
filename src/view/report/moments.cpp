#include "view/report/moments.hpp"

#include <set>

#include "core/unicode.hpp"
#include "engine/model/compare.hpp"
#include "view/report/difference.hpp"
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

bool needs_replay(const Report& report) {
  const Finding& finding = report.finding;
  if (!finding.counterexample || !report.is_about_rules() || !report.problem->has_rules())
    return false;
  if (finding.verdict == Verdict::wrong_answer) return true;
  return !finding.diagnoses.fails_everywhere &&
         (finding.verdict != Verdict::time_limit || finding.never_ends);
}

std::optional<Cell> differing_cell(const Trial& trial, Rect board) {
  const std::vector<std::string_view> lines = output_lines(trial.expected);
  const std::optional<Difference> difference = difference_in(trial);
  if (!difference || std::ssize(lines) != board.height() || std::ssize(lines[0]) != board.width())
    return std::nullopt;
  const Cell cell{static_cast<int>(difference->line), static_cast<int>(difference->column)};
  return board.contains(cell) ? std::optional(cell) : std::nullopt;
}

bool is_of_rule(const Frame& frame, int rule) {
  return frame.rule == rule || std::ranges::count(frame.situations, rule, &Note::rule) > 0;
}

void open_on_rule(const Report& report, const std::vector<Frame>& frames, Moment& moment) {
  const std::optional<int> rule = rule_at_fault(report);
  if (!rule) return;
  const Contrast* const contrast = contrast_to_tell(report);
  const Note* const situation = contrast == nullptr ? nullptr : contrast->situation;
  auto found = std::ranges::find_if(frames, [situation](const Frame& frame) {
    return std::ranges::count(frame.situations, situation) > 0;
  });
  moment.has_situation = found != frames.end();
  if (!moment.has_situation) {
    found = std::ranges::find_if(frames, [&](const Frame& frame) {
      return frame.turn >= moment.turn && is_of_rule(frame, *rule);
    });
  }
  if (found == frames.end()) return;
  moment.turn = found->turn;
  moment.phase = found->phase;
}

}  // namespace

std::vector<Frame> frames_of(const Problem& problem, const Case& input,
                             const TraceOptions& options) {
  const std::string text = input.text();
  Scanner scanner(text_source(text));
  std::vector<Frame> frames;
  problem.trace(scanner, options, [&frames](const Frame& frame) { frames.push_back(frame); });
  return frames;
}

std::optional<Moment> moment_of(const Report& report) {
  constexpr int turns_looked_at = 1000;
  if (!needs_replay(report)) return std::nullopt;
  const Counterexample& found = report.counterexample();
  const int wrong = found.first_wrong_turn;
  const TraceOptions options{
      std::max(0, wrong - turns_looked_at), wrong > 0 ? wrong : turns_looked_at, {1, 1, {}}, 0};
  const std::vector<Frame> frames = frames_of(*report.problem, *found.shrunk.trial.input, options);
  int last = wrong;
  for (const Frame& frame : frames) {
    if (frame.milestone == Milestone::end) last = std::min(last, frame.turn);
  }
  Moment moment{last, {}, last};
  open_on_rule(report, frames, moment);
  if (!frames.empty())
    moment.centre = differing_cell(found.shrunk.trial, frames.back().scene.board);
  return moment;
}

Message replay_heading(const Counterexample& found) {
  return found.first_wrong_turn > 0 ? say::wrong_turn(found.first_wrong_turn) : say::whole_game;
}

std::vector<Message> replay_notes(const Counterexample& found, const Moment& moment) {
  std::vector<Message> notes{found.first_wrong_turn == 0 ? say::no_turn_to_blame
                                                         : say::replay_is_right};
  if (found.input_first_wrong_turn) {
    notes.push_back(
        found.found_on == pasted_input_name
            ? say::pasted_wrong_turn(*found.input_first_wrong_turn)
            : say::users_wrong_turn(printable_line(found.found_on), *found.input_first_wrong_turn));
  }
  if (moment.last_turn < found.first_wrong_turn)
    notes.push_back(say::settled_earlier(moment.last_turn));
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
