// CodeTree Bread. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::bread {

inline constexpr std::string_view format_text = R"(
  n 2..15, m 1..min(30,n*n)
  camps: grid n n of 0..1
  stores: m lines of cell 1..n 1..n empty distinct
)";

inline constexpr std::array steps{toward::up, toward::left, toward::right, toward::down};

struct Person {
  int number;
  Cell store;
  Cell at;
  bool is_walking = false;
  bool has_arrived = false;
};

/// The steps that are virtual are those that problem.cpp replaces.
struct Errand : Simulation {
  Grid<int> camps;
  Grid<int> closed;
  std::vector<Person> people;
  int minute = 0;

  explicit Errand(const Record& input) : camps(input.grid("camps")), closed(area()) {
    for (const Cell store : input.cells("stores"))
      people.push_back({static_cast<int>(people.size()) + 1, store, {}});
  }

  void turn(Run& run) override {
    minute = run.turn();
    if (minute > 15) run.situation(minute > 30 ? say::very_long_game : say::long_game);
    for (Person& person : people) {
      if (person.is_walking) walk(run, person);  // Rule 1
      if (run.errs(say::store_closes_early)) close_stores(run);
    }
    if (!run.errs(say::store_closes_late)) close_stores(run);  // Rule 2
    if (minute > 1) run.show(say::walking);

    if (minute <= std::ssize(people)) {
      enter(run, people[minute - 1]);  // Rule 3
      run.show(say::entering);
    }
    if (run.errs(say::store_closes_late)) close_stores(run);

    if (std::ranges::all_of(people, &Person::has_arrived)) run.end(4);  // Rule 4
  }

  /// Rule 1
  virtual void walk(Run& run, Person& person) {
    const Ways ways = ways_from(person.store, run.errs(say::path_through_closed, 1));
    std::vector<int> open;
    for (int way = 0; way < std::ssize(steps); ++way) {
      const Cell next = person.at + steps.at(way);
      if (!is_open(next)) continue;
      if (!ways.reaches(next)) run.situation(say::neighbour_is_cut_off);
      if (ways.reaches(next) || run.errs(say::unreachable_looks_nearest, 1)) open.push_back(way);
    }
    if (open.empty()) throw Unplayable(say::never_arrives(person.number));
    if (ways.steps_to(person.at) > manhattan(person.at, person.store)) run.situation(say::detour);
    const auto [way, reason] = run.best(say::step_keys, open, [&](int one) {
      return Rank{ways.steps_to(person.at + steps.at(one)), one};
    });
    person.at = person.at + steps.at(way);
    run.note(say::steps, person.number, direction_name(steps.at(way)), person.at, reason);
  }

  /// Rule 2
  void close_stores(Run& run) {
    for (Person& person : people) {
      if (!person.is_walking || person.at != person.store) continue;
      person.is_walking = false;
      person.has_arrived = true;
      if (!run.errs(say::stays_open, 1)) closed[person.store] = 1;
      run.note(say::arrives, person.number, person.store);
    }
  }

  /// Rule 3
  void enter(Run& run, Person& person) {
    const Ways ways = ways_from(person.store, run.errs(say::path_through_closed, 2));
    std::vector<Cell> open;
    for (const Cell camp : camps.where(is_positive)) {
      if (!is_open(camp)) continue;
      if (!ways.reaches(camp)) run.situation(say::camp_is_cut_off);
      if (ways.reaches(camp) || run.errs(say::unreachable_looks_nearest, 2)) open.push_back(camp);
    }
    if (open.empty()) throw Unplayable(say::never_arrives(person.number));
    const auto [camp, reason] =
        run.best(say::camp_keys, open, [&](Cell cell) { return camp_rank(ways, cell); });
    person.at = camp;
    person.is_walking = true;
    if (!run.errs(say::stays_open, 2)) closed[camp] = 1;
    run.announce(say::enters, person.number, camp, ways.steps_to(camp), person.store, reason);
    run.mark(say::camp_box, single_cell(camp));
  }

  virtual Rank camp_rank(const Ways& ways, Cell camp) const {
    return {ways.steps_to(camp), camp.row, camp.col};
  }

  bool is_open(Cell cell) const { return closed.contains(cell) && closed[cell] == 0; }

  Ways ways_from(Cell store, bool ignores_closed) const {
    return Ways::over(area(), store, steps,
                      [&](Cell cell) { return ignores_closed || is_open(cell); });
  }

  std::string answer() const override { return line_of({minute}); }
  Rect area() const final { return camps.area(); }
  void introduce(Run& run) const override { run.announce(say::opening, people.size()); }
  void conclude(Run& run) const override { run.announce(say::summary, minute); }

  void draw(Drawing& drawing) const override {
    drawing.add(say::closed_piece, closed.where(is_positive));
    for (const Cell camp : camps.where(is_positive)) {
      if (is_open(camp)) drawing.add(say::camp_piece, camp);
    }
    std::vector<Member> walkers;
    for (const auto& [number, store, at, is_walking, has_arrived] : people) {
      if (!has_arrived) drawing.add(say::store_piece, store, {.label = std::to_string(number)});
      if (is_walking) walkers.push_back({drawing.step_of(number, at), number});
    }
    drawing.crowd(say::person_piece, walkers);
    drawing.total(say::arrived_total, std::ranges::count(people, true, &Person::has_arrived));
  }
};

}  // namespace gridstep::bread
