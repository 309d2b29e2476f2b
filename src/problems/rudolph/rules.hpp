// Rudolph's Rebellion. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::rudolph {

inline constexpr std::string_view format_text = R"(
  N 3..50, M 1..1000, P 1..min(30,N*N-1), C 1..N, D 1..N
  rudolph cell 1..N 1..N
  santas: P lines of number id, cell 1..N 1..N apart
  turns M
)";

inline constexpr std::array santa_steps{toward::up, toward::right, toward::down, toward::left};
/// Accepted solutions start their search for the nearest Santa at this distance.
inline constexpr int beyond_the_judges_tests = 2500;

struct Santa {
  int number;
  Cell at;
  int score = 0;
  int wakes_in_turn = 0;
  bool is_out = false;
};

/// The steps that are virtual are those that problem.cpp replaces.
struct Rebellion : Simulation {
  Rect board;
  int rudolph_strength;
  int santa_strength;
  int now = 0;  // The turn.
  Cell reindeer;
  std::vector<Santa> santas;  // By number.

  explicit Rebellion(const Record& input)
      : board(whole_grid(input["N"], input["N"])),
        rudolph_strength(input["C"]),
        santa_strength(input["D"]),
        reindeer(input.cell("rudolph")) {
    for (const Entry& entry : input.entries("santas"))
      santas.push_back({entry["number"], entry.cell()});
    std::ranges::sort(santas, {}, &Santa::number);
  }

  void turn(Run& run) override {
    now = run.turn();
    move_rudolph(run);  // Rules 1 and 2
    run.show(say::rudolph_moves);

    for (Santa& santa : santas) {  // Rules 3 and 4
      if (santa.is_out) continue;
      if (now < santa.wakes_in_turn) {
        run.aside(say::is_stunned, santa.number, santa.at, santa.wakes_in_turn);
      } else {
        move_santa(run, santa);
      }
    }

    // Rule 7
    for (Santa* santa : remaining()) ++santa->score;
    run.announce(remaining().empty() ? say::all_are_out : say::survivors_score, remaining().size());
    run.show(say::santas_move);
    if (remaining().empty()) run.end(7);
  }

  void move_rudolph(Run& run) {
    // Rule 1
    const auto [target, reason] = run.best(say::target_keys, remaining(), [&](const Santa* santa) {
      const int distance = squared_distance(reindeer, santa->at);
      if (distance >= beyond_the_judges_tests) run.judge_misses(say::far_apart);
      return Rank{distance, -santa->at.row, -santa->at.col};
    });
    const Cell step = step_towards(reindeer, target->at);
    reindeer = reindeer + step;
    run.announce(say::charges, target->number, target->at, reason, direction_name(step), reindeer);

    // Rule 2
    if (target->at != reindeer) return;
    if (now < target->wakes_in_turn) run.situation(say::is_hit_while_stunned);
    run.announce(say::rudolph_hits, target->number, rudolph_strength, direction_name(step));
    collide(run, *target, step, rudolph_strength);
  }

  void move_santa(Run& run, Santa& santa) {
    // Rule 3
    const auto distance = [&](int way) {
      return squared_distance(santa.at + santa_steps.at(way), reindeer);
    };
    std::vector<int> ways;
    for (int way = 0; way < std::ssize(santa_steps); ++way) {
      const bool is_nearer = distance(way) < squared_distance(santa.at, reindeer);
      if (!is_nearer && !run.errs(say::step_not_nearer)) continue;
      if (!board.contains(santa.at + santa_steps.at(way))) continue;
      if (santa_at(santa.at + santa_steps.at(way)) == nullptr) {
        ways.push_back(way);
      } else {
        run.situation(say::way_is_taken);
      }
    }
    if (ways.empty()) return run.aside(say::stays, santa.number, santa.at);
    const auto [way, reason] =
        run.best(say::step_keys, ways, [&](int one) { return Rank{distance(one), one}; });
    const Cell step = santa_steps.at(way);
    if (santa.at + step != reindeer) {
      santa.at = santa.at + step;
      return run.note(say::steps, santa.number, direction_name(step), santa.at, reason);
    }

    // Rule 4
    run.note(santa_strength == 1 ? say::bounces_home : say::santa_hits, santa.number,
             santa_strength, direction_name(-step));
    const bool is_turned = run.errs(say::bounce, step.row == 0 ? 1 : 2);
    collide(run, santa, is_turned ? step : -step, santa_strength);
    if (santa_strength == 1 && run.errs(say::lands_on_itself))
      land(run, santa, santa.at - step, -step);
  }

  /// Rules 2, 4 and 6
  virtual void collide(Run& run, Santa& santa, Cell step, int strength) {
    santa.score += strength;
    santa.wakes_in_turn = now + 2;
    run.mark(say::collision_piece, reindeer);
    land(run, santa, reindeer + step * strength, step);
  }

  /// Rule 5
  void land(Run& run, Santa& santa, Cell cell, Cell step) {
    Santa* mover = &santa;
    for (int shoves = 0; board.contains(cell); ++shoves, cell = cell + step) {
      Santa* const there = santa_at(cell);
      mover->at = cell;
      run.note(shoves == 0 ? say::lands : say::is_shoved, mover->number, cell);
      if (shoves > 1) run.situation(say::long_chain);
      if (there == nullptr || there == mover) return;
      if (run.errs(say::shove_stuns)) there->wakes_in_turn = now + 2;
      if (shoves > 0 && run.errs(say::chain_broken)) return;
      mover = there;
    }
    mover->is_out = true;
    run.note(mover == &santa ? say::flies_out : say::is_shoved_out, mover->number);
  }

  virtual Santa* santa_at(Cell cell) {
    const auto found = std::ranges::find_if(
        santas, [cell](const Santa& santa) { return !santa.is_out && santa.at == cell; });
    return found == santas.end() ? nullptr : &*found;
  }

  std::vector<Santa*> remaining() {
    std::vector<Santa*> found;
    for (Santa& santa : santas) {
      if (!santa.is_out) found.push_back(&santa);
    }
    return found;
  }

  std::string answer() const override {
    std::vector<std::int64_t> scores;
    for (const Santa& santa : santas) scores.push_back(santa.score);
    return line_of(scores);
  }

  Rect area() const override { return board; }
  Cell focus() const override { return reindeer; }

  void introduce(Run& run) const override {
    run.announce(say::opening, reindeer, santas.size(), rudolph_strength, santa_strength);
  }

  void conclude(Run& run) const override { run.announce(say::summary, run.turn()); }

  void draw(Drawing& drawing) const override {
    drawing.total(say::santas_total, std::ranges::count(santas, false, &Santa::is_out));
    drawing.row({say::santa_column, say::score_column});
    for (const auto& [number, at, score, wakes_in_turn, is_out] : santas) {
      drawing.row({number, is_out ? say::out(score) : score});
      if (!is_out)
        drawing.numbered(now < wakes_in_turn ? say::stunned_piece : say::santa_piece, number, at);
    }
    drawing.add(say::rudolph_piece, drawing.step_of(0, reindeer));
  }

  /// Scores and stuns cannot be written, and those who are out are left out.
  void save(Record& input) const override {
    std::vector<int> rows;
    int number = 0;
    for (const Santa& santa : santas) {
      if (!santa.is_out) rows.insert(rows.end(), {++number, santa.at.row, santa.at.col});
    }
    input.set("rudolph", reindeer);
    input.set("santas", rows);
  }
};

}  // namespace gridstep::rudolph
