#include "play/history.hpp"

namespace gridstep::play {
namespace {

class BlastFinder : public robots::Observer {
 public:
  void stepped(const robots::State& state, std::span<const robots::Step> /*steps*/) override {
    if (state.lost) catchers = state.robots;
  }
  void exploded(const robots::State& /*state*/, std::span<const robots::Step> steps) override {
    robots::for_each_arrival(steps, [this](std::span<const robots::Step> arrivals) {
      if (arrivals.size() > 1) blasts.push_back(arrivals[0].to);
    });
  }
  std::vector<Cell> blasts;
  std::vector<Cell> catchers;
};

}  // namespace

Position after_move(const robots::State& state, char key) {
  Position next{state, {}};
  BlastFinder finder;
  robots::play_move(next.state, key, {}, finder);
  next.blasts = std::move(finder.blasts);
  // The player should see the robots' last step too.
  if (!finder.catchers.empty()) next.state.robots = std::move(finder.catchers);
  return next;
}

History::History(robots::Input start)
    : input_(std::move(start)), positions_{{robots::start_state(input_), {}}} {}

bool History::is_over() const {
  return state().lost || is_won(state()) || state().moves_made == most_moves;
}

bool History::stays_on_board(char key) const {
  return board().contains(robots::move_player(state().player, key));
}

bool History::is_deadly(char key) const {
  return !is_over() && stays_on_board(key) && after_move(state(), key).state.lost;
}

int History::just_exploded() const {
  if (positions_.size() == 1) return 0;
  return static_cast<int>(positions_.end()[-2].state.robots.size() - state().robots.size());
}

void History::move(char key) {
  if (is_over() || !stays_on_board(key)) return;
  const auto made = static_cast<std::size_t>(state().moves_made);
  if (moves_to_redo() == 0 || input_.moves[made] != key) input_.moves.erase(made) += key;
  positions_.push_back(after_move(state(), key));
}

void History::undo() {
  if (positions_.size() > 1) positions_.pop_back();
}

void History::redo() {
  if (moves_to_redo() > 0) move(input_.moves[state().moves_made]);
}

std::string History::judge_input() const {
  robots::Input played = input_;
  played.moves.resize(state().moves_made);
  return robots::to_text(played);
}

}  // namespace gridstep::play
