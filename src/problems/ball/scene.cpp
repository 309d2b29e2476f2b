#include "problems/ball/scene.hpp"

#include "problems/ball/messages.hpp"
#include "problems/ball/reference.hpp"

namespace gridstep::ball {
namespace {

constexpr Piece target_piece{"target", Shape::goal, 'X', say::target};
constexpr Piece ball_piece{"ball", Shape::ball, 'o', say::ball};

std::string name(Cell cell) { return cell_name(cell, 0); }

Message lines_name(Interval lines, bool vertical) {
  if (lines.length() == 1) return (vertical ? say::one_row : say::one_column)(lines.low);
  return (vertical ? say::rows : say::columns)(lines.low, lines.high);
}

Event describe_undo(const Input& input, const Undo& undo) {
  const Command command = undo.query.command;
  const Phrase& wall = say::walls[number_of(command)];
  const Message before = lines_name(undo.before, is_vertical(command));
  const Message shifted = lines_name(undo.shifted, is_vertical(command));
  if (!undo.after) return {"empty", say::empties(before, shifted), {}};
  const Message after = lines_name(*undo.after, is_vertical(command));
  if (*undo.after == undo.before) return {"hold", say::holds(wall, before), {}};
  if (touches_wall(undo.before, command, side_along(input, command))) {
    return {"grow", say::grows(wall, before, after), {}};
  }
  if (*undo.after == undo.shifted) return {"slide", say::slides(wall, before, after), {}};
  return {"shrink", say::shrinks(before, shifted, after), {}};
}

class BallNarrator {
 public:
  BallNarrator(const Input& input, const TraceOptions& options, const FrameSink& sink)
      : input_(input),
        options_(options),
        sink_(sink),
        count_(static_cast<int>(input.queries.size())) {}

  void tell(const Phases& phases) {
    if (options_.first_turn > count_) throw no_such_turn(options_, count_);
    if (options_.shows(0)) started();
    const Result result = result_of(rewind(
        input_, phases, [this](const Starts& starts, const Undo& undo) { undone(starts, undo); }));
    const Cell start = result.starts ? top_left(*result.starts) : Cell{0, 0};
    Cell ball = start;
    for (int turn = count_; turn > 0; --turn) {
      const Cell from = std::exchange(ball, roll_once(input_, ball, query_at(turn)));
      if (options_.shows(turn)) rolled(turn, from, ball, result);
    }
    if (options_.last_turn >= turns_undone_) ended(start, ball, result);
  }

 private:
  Query query_at(int turn) const { return input_.queries[count_ - turn]; }

  /// The grid with its target, and with a band edge at everything that is drawn.
  Scene scene_of(std::vector<Box> boxes, std::optional<Sprite> ball = std::nullopt) const {
    // A wrong variant may keep a rectangle whose ends have crossed.
    std::erase_if(boxes,
                  [](const Box& box) { return std::min(box.rect.height(), box.rect.width()) < 1; });
    std::vector<Rect> landmarks{single_cell(input_.target)};
    for (const Box& box : boxes) landmarks.push_back(box.rect);
    if (ball) landmarks.insert(landmarks.end(), {single_cell(ball->from), single_cell(ball->at)});
    Scene scene = banded_scene(whole_grid(input_.rows, input_.cols), options_.window, landmarks);
    scene.boxes = std::move(boxes);
    scene.add({&target_piece, input_.target, input_.target});
    if (ball) scene.add(*ball);
    return scene;
  }

  static std::vector<Box> boxes_of(const Result& result) {
    if (!result.starts) return {};
    return {{*result.starts, BoxStyle::filled}};
  }

  void started() const {
    Frame frame(0, "start", 2, gridstep::say::start_heading,
                scene_of({{single_cell(input_.target), BoxStyle::filled}}));
    frame.events.push_back({"start", say::opening(name(input_.target), count_), {input_.target}});
    sink_(frame);
  }

  void undone(Starts starts, const Undo& undo) {
    const int turn = ++turns_undone_;
    if (!options_.shows(turn)) return;
    const Rect after = rect_of(starts);
    starts.along(undo.query.command) = undo.before;
    std::vector<Box> boxes{{rect_of(starts), BoxStyle::previous}};
    if (undo.after) boxes.push_back({after, BoxStyle::filled});
    const Event event = describe_undo(input_, undo);
    const Message heading =
        say::undo_heading(turn, count_ - turn + 1, say::directions[number_of(undo.query.command)],
                          undo.query.distance);
    const bool cut = event.kind == "shrink" || event.kind == "empty";
    Frame frame(turn, "undo", cut ? 5 : 4, heading, scene_of(boxes));
    frame.events.push_back(event);
    if (undo.after) {
      frame.events.push_back({"starts",
                              say::size(after.height(), after.width(), after.area()),
                              {top_left(after), bottom_right(after)}});
    }
    sink_(frame);
  }

  void rolled(int turn, Cell from, Cell to, const Result& result) const {
    const Query query = query_at(turn);
    const int command = number_of(query.command);
    Frame frame(turn, "roll", 1,
                say::roll_heading(count_ - turn + 1, say::directions[command], query.distance),
                scene_of(boxes_of(result), Sprite{&ball_piece, to, from}));
    frame.events.push_back(
        manhattan(from, to) < query.distance
            ? Event{"stop", say::stops(name(from), say::walls[command], name(to)), {from, to}}
            : Event{"roll", say::rolls(name(from), name(to)), {from, to}});
    sink_(frame);
  }

  void ended(Cell start, Cell ball, const Result& result) const {
    Frame frame(turns_undone_, "end", 3, gridstep::say::end_heading,
                scene_of(boxes_of(result), Sprite{&ball_piece, ball, ball}));
    Message text = say::ends_without(name(start), name(ball));
    if (result.starts) {
      const Starts starts = starts_of(*result.starts);
      text = say::ends_with_starts(result.count(), lines_name(starts.rows, true),
                                   lines_name(starts.cols, false), name(start));
    }
    frame.events.push_back({"end", text, {start, ball}});
    frame.milestone = Milestone::end;
    frame.answer = answer_text(result);
    sink_(frame);
  }

  const Input& input_;
  const TraceOptions& options_;
  const FrameSink& sink_;
  int count_;
  int turns_undone_ = 0;
};

}  // namespace

void narrate(const Input& input, const TraceOptions& options, const FrameSink& sink,
             const Phases& phases) {
  BallNarrator(input, options, sink).tell(phases);
}

}  // namespace gridstep::ball
