// Hungry Snail. The rules are numbered as in words.hpp.
#include "words.hpp"

namespace gridstep::snail {
namespace {

constexpr std::string_view format_text = R"(
  N 2..20, K 1..100
  garden: grid N N of 0..9
  snail cell 1..N 1..N empty
  turns K
)";

class Snail : public Simulation {
 public:
  explicit Snail(const Record& input) : garden_(input.grid("garden")), at_(input.cell("snail")) {}

  void turn(Run& run) override {
    // Rule 1
    const auto [to, reason] = run.best(say::neighbour_keys, neighbours(), [this](Cell cell) {
      return Rank{-garden_[cell], cell.row, cell.col};
    });
    at_ = to;
    run.note(say::steps, to, reason);

    // Rule 2
    const int meal = garden_[at_];
    eaten_ += meal;
    if (!run.errs(say::leaves_stay)) garden_[at_] = 0;
    run.note(meal > 0 ? say::eats : say::starves, meal);
    run.show(say::day);

    // Rule 3
    if (meal == 0) run.end(3);
  }

  std::string answer() const override { return line_of({eaten_}); }
  Rect area() const override { return garden_.area(); }
  void introduce(Run& run) const override { run.announce(say::opening, at_); }
  void conclude(Run& run) const override { run.announce(say::total, eaten_); }

  void draw(Drawing& drawing) const override {
    drawing.numbers(say::leaves, [this](Cell cell) { return garden_[cell]; });
    drawing.add(say::snail, drawing.step_of(0, at_));
    drawing.total(say::eaten, eaten_);
  }

  void save(Record& input) const override {
    input.set("garden", garden_);
    input.set("snail", at_);
  }

 private:
  std::vector<Cell> neighbours() const {
    std::vector<Cell> cells;
    for (const Cell step : {toward::up, toward::left, toward::right, toward::down}) {
      if (garden_.contains(at_ + step)) cells.push_back(at_ + step);
    }
    return cells;
  }

  Grid<int> garden_;
  Cell at_;
  int eaten_ = 0;
};

std::vector<KnownMistake> mistakes() {
  return {{say::wrong_tie, wrong_tie_breaks(say::neighbour_keys)}, forked(say::leaves_stay)};
}

}  // namespace

Definition definition() {
  return {.statement = say::statement,
          .format = format_text,
          .start = start_game<Snail>,
          .mistakes = mistakes};
}

}  // namespace gridstep::snail
