#include "problems/maze/scene.hpp"

#include <map>
#include <set>

#include "model/messages.hpp"
#include "problems/maze/messages.hpp"

namespace gridstep::maze {
namespace {

constexpr Piece wall_piece{"wall", Shape::block, ' ', say::wall};
constexpr Piece runner_piece{"runner", Shape::walker, '@', say::runner};
constexpr Piece exit_piece{"exit", Shape::goal, 'E', say::exit};

std::string name(Cell cell) { return cell_name(cell, 1); }

const Phrase& direction(Cell from, Cell to) {
  if (to.row != from.row) return to.row < from.row ? say::up : say::down;
  return to.col < from.col ? say::left : say::right;
}

Event describe_step(const State& state, const Step& step) {
  const Ways ways = ways_towards(step.from, state.exit);
  Event event{step.to == step.from ? "stay" : "step", {}, {step.from, step.to}};
  std::vector<Message> obstacles;
  for (const Cell way : {ways.vertical, ways.horizontal}) {
    if (way == step.from) continue;
    if (way == step.to) break;
    obstacles.push_back(say::walled(direction(step.from, way), name(way)));
    event.cells.push_back(way);
  }
  const int runner = step.runner + 1;
  const Phrase& way = direction(step.from, step.to);
  if (step.to == step.from) {
    event.text = say::runner_stays(runner, name(step.from), join(obstacles, ", "));
  } else if (obstacles.empty()) {
    event.text = say::runner_steps(runner, way, name(step.from), name(step.to));
  } else {
    event.text = say::runner_sidesteps(runner, way, name(step.from), name(step.to), obstacles[0]);
  }
  return event;
}

std::vector<Event> describe_choice(std::span<const Rect> squares, std::size_t most_named) {
  const Rect best = squares[0];
  const std::vector<Cell> corners{top_left(best), bottom_right(best)};
  if (squares.size() == 1) {
    return {
        {"square", say::only_square(best.width(), name(corners[0]), name(corners[1])), corners}};
  }
  Event tie{"tie", {}, {}};
  std::vector<Message> names;
  for (const Rect square : squares.first(std::min(squares.size(), most_named))) {
    tie.cells.push_back(top_left(square));
    names.emplace_back(name(top_left(square)));
  }
  if (names.size() < squares.size()) names.emplace_back("…");
  tie.text = say::tied_squares(best.width(), squares.size(), join(names, ", "));
  const Phrase& reason = squares[1].top == best.top ? say::wins_by_column : say::wins_by_row;
  return {tie, {"square", reason(name(corners[0])), corners}};
}

Cell before_turning(Cell cell, Rect square) {
  if (!square.contains(cell)) return cell;
  return turned_clockwise(turned_clockwise(turned_clockwise(cell, square), square), square);
}

int count_walls(const State& state, Rect square) {
  int walls = 0;
  for (int row = square.top; row <= square.bottom; ++row) {
    for (int col = square.left; col <= square.right; ++col) {
      walls += wall_at(state, {row, col}) > 0 ? 1 : 0;
    }
  }
  return walls;
}

class MazeNarrator : public Observer {
 public:
  MazeNarrator(const TraceOptions& options, const FrameSink& sink)
      : options_(options), sink_(sink) {}

  void started(const State& state, int seconds) {
    Frame frame = open_frame(state, "start", 0, gridstep::say::start_heading);
    add_runners(frame.scene, state, {});
    frame.events.push_back(
        {"start", say::opening(state.runners.size(), seconds, name(state.exit)), {state.exit}});
    sink_(frame);
  }

  void moved(const State& state, std::span<const Step> steps,
             std::span<const Runner> left) override {
    Frame frame = open_frame(state, "move", 1, say::move_heading(state.seconds_played));
    add_runners(frame.scene, steps, state.exit);
    for (const Step& step : steps) {
      tell_if_room(frame, options_, step.from, [&] { return describe_step(state, step); });
    }
    for (const Runner& runner : left) {
      frame.milestone = Milestone::escape;
      tell_if_room(frame, options_, runner.at,
                   [&] { return Event{"escape", say::runner_leaves(runner.id + 1), {runner.at}}; });
    }
    frame.events.push_back({"total", say::total(state.steps, state.runners.size()), {}});
    sink_(frame);
  }

  void chose(const State& state, std::span<const Rect> squares) override {
    Frame frame = open_frame(state, "choose", 4, say::choose_heading(state.seconds_played));
    add_runners(frame.scene, state, {});
    const std::size_t drawn = std::clamp<std::size_t>(options_.max_events, 1, squares.size());
    for (const Rect square : squares.first(drawn)) {
      frame.scene.boxes.push_back(
          {square, square == squares[0] ? BoxStyle::chosen : BoxStyle::previous});
    }
    frame.events = describe_choice(squares, options_.max_events);
    walls_before_ = count_walls(state, squares[0]);
    sink_(frame);
  }

  void rotated(const State& state, Rect square) override {
    Frame frame = open_frame(state, "rotate", 5, say::rotate_heading(state.seconds_played), square);
    add_runners(frame.scene, state, square);
    frame.scene.boxes.push_back({square, BoxStyle::turned});
    const Cell old_exit = before_turning(state.exit, square);
    frame.events.push_back({"rotate",
                            say::square_turns(name(top_left(square)), name(bottom_right(square)),
                                              name(old_exit), name(state.exit)),
                            {top_left(square), bottom_right(square), old_exit, state.exit}});
    for (const Runner& runner : state.runners) {
      if (!square.contains(runner.at)) continue;
      const Cell from = before_turning(runner.at, square);
      tell_if_room(frame, options_, runner.at, [&] {
        return Event{"carry",
                     say::runner_turns(runner.id + 1, name(from), name(runner.at)),
                     {from, runner.at}};
      });
    }
    if (walls_before_ > 0) {
      const int gone = walls_before_ - count_walls(state, square);
      frame.events.push_back({"wear", say::walls_wear(walls_before_, gone), {}});
    }
    sink_(frame);
  }

  void ended(const State& state) {
    const bool empty = state.runners.empty();
    Frame frame = open_frame(state, "end", empty ? 3 : 0, gridstep::say::end_heading);
    add_runners(frame.scene, state, {});
    frame.events = {{"end", empty ? say::ends_empty : say::ends_in_time(state.seconds_played), {}},
                    {"total", say::summary(state.steps, name(state.exit)), {state.exit}}};
    frame.milestone = Milestone::end;
    frame.answer = answer_text(result_of(state));
    sink_(frame);
  }

 private:
  static constexpr Rect no_square{0, 0, -1, -1};

  /// A frame with the walls and the exit. `turned` is the square that has just turned.
  Frame open_frame(const State& state, std::string_view phase, int rule, Message heading,
                   Rect turned = no_square) const {
    Scene scene = windowed_scene(whole_grid(state.size, state.size), options_.window, state.exit);
    const Rect view = scene.viewport();
    for (int row = view.top; row <= view.bottom; ++row) {
      for (Cell cell{row, view.left}; cell.col <= view.right; ++cell.col) {
        const int strength = wall_at(state, cell);
        if (strength > 0) scene.add({&wall_piece, cell, before_turning(cell, turned), strength});
      }
    }
    scene.add({&exit_piece, state.exit, before_turning(state.exit, turned)});
    return {state.seconds_played, phase, rule, std::move(heading), std::move(scene)};
  }

  static void add_runners(Scene& scene, const State& state, std::optional<Rect> turned) {
    std::vector<Step> steps;
    for (const Runner& runner : state.runners) {
      steps.push_back(
          {runner.id, before_turning(runner.at, turned.value_or(no_square)), runner.at});
    }
    add_runners(scene, steps, state.exit);
  }

  /// One sprite for all who take the same step. Those who leave go under the exit.
  static void add_runners(Scene& scene, std::span<const Step> steps, Cell exit) {
    std::map<Cell, std::vector<Cell>> arrivals;
    const Rect view = scene.viewport();
    for (const Step& step : steps) {
      if (view.contains(step.to)) arrivals[step.to].push_back(step.from);
    }
    for (auto& [cell, origins] : arrivals) {
      const int stack = origins.size() > 1 ? static_cast<int>(origins.size()) : 0;
      for (const Cell from : std::set(origins.begin(), origins.end())) {
        const Sprite sprite{&runner_piece, cell, from, stack};
        scene.sprites.insert(cell == exit ? scene.sprites.begin() : scene.sprites.end(), sprite);
      }
    }
  }

  const TraceOptions& options_;
  const FrameSink& sink_;
  int walls_before_ = 0;
};

}  // namespace

void narrate(const Input& input, const TraceOptions& options, const FrameSink& sink,
             const Phases& phases) {
  State state = start_state(input);
  MazeNarrator narrator(options, sink);
  Observer nobody;
  if (options.shows(0)) narrator.started(state, input.seconds);
  bool over = false;
  while (!over && state.seconds_played < options.last_turn) {
    Observer& observer = options.shows(state.seconds_played + 1) ? narrator : nobody;
    over = !play_second(state, phases, observer) || state.seconds_played == input.seconds;
  }
  if (state.seconds_played < options.first_turn) throw no_such_turn(options, state.seconds_played);
  if (over) narrator.ended(state);
}

}  // namespace gridstep::maze
