#include "native/play/history.hpp"

namespace gridstep::play {

Position position_after(const robots::State& state, char key) {
  const robots::Robots next = robots::after_move(state, key);
  return {{state.moves_made + 1, next.lost, next.player, next.robot_cells()}, next.explosions};
}

History::History(robots::Input start)
    : input_(std::move(start)), positions_{{{0, false, input_.player, input_.robots}, {}}} {}

bool History::is_over() const {
  return state().lost || is_won(state()) || state().moves_made == most_moves;
}

bool History::stays_on_board(char key) const {
  return board().contains(state().player + robots::key_offset(key));
}

bool History::is_deadly(char key) const {
  return !is_over() && stays_on_board(key) && position_after(state(), key).state.lost;
}

int History::just_exploded() const {
  if (positions_.size() == 1) return 0;
  return static_cast<int>(positions_.end()[-2].state.robots.size() - state().robots.size());
}

void History::move(char key) {
  if (is_over() || !stays_on_board(key)) return;
  const auto made = static_cast<std::size_t>(state().moves_made);
  if (moves_to_redo() == 0 || input_.moves[made] != key) input_.moves.erase(made) += key;
  positions_.push_back(position_after(state(), key));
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
