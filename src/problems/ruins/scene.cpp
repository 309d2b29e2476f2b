// How the game is read, told, drawn and saved.
#include "rules.hpp"

namespace gridstep::ruins {

Excavation::Excavation(const Record& input)
    : pieces(input.grid("pieces")), spares(input.values("spares")) {}

void Excavation::introduce(Run& run) const {
  run.announce(say::opening, spares.size(), run.turns());
}

void Excavation::conclude(Run& run) const { run.announce(say::summary, values.size()); }

void Excavation::draw(Drawing& drawing) const {
  for (const Cell cell : cells_of(board))
    drawing.add(say::relic_piece, cell, {.number = pieces[cell], .team = pieces[cell]});
  drawing.total(say::spares_total, static_cast<std::int64_t>(spares.size() - used));
}

void Excavation::save(Record& input) const {
  std::vector<int> rest = spares;
  std::ranges::rotate(rest, rest.begin() + static_cast<std::ptrdiff_t>(used));
  input.set("pieces", pieces);
  input.set("spares", rest);
}

void Excavation::show_move(Run& run, const Move& move, const Phrase& reason) const {
  constexpr int degrees_in_a_quarter = 90;
  run.announce(say::turns, move.centre, degrees_in_a_quarter * move.quarters, move.score, reason);
  run.mark(say::block_box, move.block());
  run.mark(say::group_piece, grouped(pieces));
  run.show(say::turning);
}

}  // namespace gridstep::ruins
