#include "problems/robots/scene.hpp"

#include "model/messages.hpp"
#include "problems/robots/kernel.hpp"
#include "problems/robots/messages.hpp"

namespace gridstep::robots {
namespace {

std::string name(Cell cell) { return cell_name(cell, 1); }

void add_robots(Scene& scene, const State& state) {
  for (const Cell robot : state.robots) scene.add({&robot_piece, robot, robot});
}

void add_player(Scene& scene, const State& state, Cell from) {
  scene.add({state.lost ? &capture_piece : &player_piece, state.player, from});
}

Event meeting(std::span<const Step> arrivals, bool on_player) {
  Event event{on_player ? "caught" : "explosion", {}, {arrivals[0].to}};
  std::vector<Message> origins;
  for (const Step& step : arrivals) {
    origins.emplace_back(name(step.from));
    event.cells.push_back(step.from);
  }
  const std::string place = name(arrivals[0].to);
  event.text = on_player ? say::caught(arrivals.size(), place, join(origins, ", "))
                         : say::robots_meet(arrivals.size(), join(origins, ", "), place);
  return event;
}

}  // namespace

Frame& Narrator::open_frame(const State& state, std::string_view phase, int rule, Message heading) {
  frame_ = Frame(state.moves_made, phase, rule, std::move(heading),
                 windowed_scene(board_, options_.window, state.player));
  return frame_;
}

void Narrator::started(const State& state, std::size_t moves) {
  Frame& frame = open_frame(state, "start", 0, gridstep::say::start_heading);
  add_robots(frame.scene, state);
  add_player(frame.scene, state, state.player);
  frame.events.push_back(
      {"start", say::opening(name(state.player), state.robots.size(), moves), {state.player}});
  sink_(frame);
}

void Narrator::moved(const State& state, Cell from, char key) {
  Frame& frame = open_frame(state, "move", state.lost ? 2 : 1, say::move_heading(state.moves_made));
  add_robots(frame.scene, state);
  add_player(frame.scene, state, from);
  const Message text = key == '5' ? say::player_stays(name(from))
                                  : say::player_moves(key - '0', say::directions[key - '1'],
                                                      name(from), name(state.player));
  frame.events.push_back({"move", text, {from, state.player}});
  if (state.lost) {
    frame.events.push_back({"caught", say::stepped_on_robot(name(state.player)), {state.player}});
  }
  sink_(frame);
}

void Narrator::stepped(const State& state, std::span<const Step> steps) {
  Frame& frame = open_frame(state, "step", state.lost ? 4 : 3, say::step_heading(state.moves_made));
  constexpr std::size_t told_one_by_one = 5;
  if (steps.empty()) {
    frame.events.push_back({"no_robots", say::no_robots, {}});
  } else if (steps.size() > told_one_by_one) {
    frame.events.push_back({"all_step", say::robots_step(steps.size(), name(state.player)), {}});
  } else {
    for (const auto& [to, from] : steps) {
      frame.events.push_back({"step", say::robot_steps(name(from), name(to)), {from, to}});
    }
  }
  for_each_arrival(steps, [&](std::span<const Step> arrivals) {
    const int stack = arrivals.size() > 1 ? static_cast<int>(arrivals.size()) : 0;
    for (const Step& step : arrivals) frame.scene.add({&robot_piece, step.to, step.from, stack});
    if (arrivals[0].to == state.player) frame.events.push_back(meeting(arrivals, true));
  });
  add_player(frame.scene, state, state.player);
  sink_(frame);
}

void Narrator::exploded(const State& state, std::span<const Step> steps) {
  Frame& frame = open_frame(state, "explode", 5, say::explode_heading(state.moves_made));
  for_each_arrival(steps, [&](std::span<const Step> arrivals) {
    if (arrivals.size() == 1) return;
    frame.milestone = Milestone::explosion;
    frame.scene.add({&explosion_piece, arrivals[0].to, arrivals[0].to});
    tell_if_room(frame, options_, arrivals[0].to, [&] { return meeting(arrivals, false); });
  });
  // On top, so that a robot which a wrong variant lets survive can be seen.
  add_robots(frame.scene, state);
  add_player(frame.scene, state, state.player);
  if (frame.milestone == Milestone::none) frame.events.push_back({"calm", say::none_meet, {}});
  sink_(frame);
}

void Narrator::ended(const State& state) {
  Frame frame(state.moves_made, "end", 0, gridstep::say::end_heading, frame_.scene.at_rest());
  std::erase_if(frame.scene.sprites,
                [](const Sprite& sprite) { return sprite.piece == &explosion_piece; });
  frame.milestone = Milestone::end;
  frame.events.push_back(
      {"end",
       state.lost ? say::ends_lost(state.moves_made) : say::ends_alive(state.robots.size()),
       {}});
  if (state.lost || board_.area() <= limits_of(Scope::judge).cells) {
    frame.answer = answer_text({board_.height(), board_.width(), {}, {}, {}}, state);
  }
  sink_(frame);
}

void narrate(const PackedInput& input, const TraceOptions& options, const FrameSink& sink) {
  // The kernel jumps over the moves that are not shown.
  const std::string_view moves = input.moves;
  State state =
      unpack(run_kernel(input.board, moves.substr(0, std::max(options.first_turn, 1) - 1)));
  const auto over = [&] { return state.lost || state.moves_made == std::ssize(moves); };
  if (over()) throw no_such_turn(options, state.moves_made);
  Narrator narrator(whole_grid(input.board.rows, input.board.cols), options, sink);
  if (options.shows(0)) narrator.started(state, moves.size());
  const Phases phases;
  while (!over() && options.shows(state.moves_made + 1)) {
    play_move(state, moves[state.moves_made], phases, narrator);
  }
  if (over()) narrator.ended(state);
}

}  // namespace gridstep::robots
