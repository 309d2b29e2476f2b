#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "model/messages.hpp"
#include "model/scene.hpp"

namespace gridstep {

/// One thing that happened, and why.
struct Event {
  std::string_view kind;
  Message text;
  std::vector<Cell> cells;
};

/// What a replay marks on its timeline.
enum class Milestone { none, explosion, escape, end };

constexpr std::string_view name_of(Milestone milestone) {
  constexpr std::array names{"", "explosion", "escape", "end"};
  return names.at(static_cast<std::size_t>(milestone));
}

/// The board after one phase of one turn.
struct Frame {
  Frame() = default;
  Frame(int its_turn, std::string_view its_phase, int its_rule, Message its_heading,
        Scene its_scene)
      : turn(its_turn),
        phase(its_phase),
        rule(its_rule),
        heading(std::move(its_heading)),
        scene(std::move(its_scene)) {}

  int turn = 0;  ///< 0 is the start.
  std::string_view phase;
  int rule = 0;  ///< The number of the rule in force, or 0.
  Message heading;
  Scene scene;
  std::vector<Event> events;
  std::int64_t events_left_out = 0;
  Milestone milestone = Milestone::none;
  std::string answer;  ///< In the last frame, unless it is a board past the judge's limits.
};

struct TraceOptions {
  int first_turn = 0;
  int last_turn = std::numeric_limits<int>::max();
  Window window{100, 100, {}};
  std::size_t max_events = 20;  ///< For each frame.

  bool shows(int turn) const { return first_turn <= turn && turn <= last_turn; }
};

inline Failure no_such_turn(const TraceOptions& options, int last_turn) {
  return Failure(say::no_such_turn(options.first_turn, last_turn));
}

using FrameSink = std::function<void(const Frame&)>;

/// Adds the event that `describe` makes, if it happens in view and the frame has room; otherwise
/// counts it. A million runners must not cost a million sentences.
template <typename Describe>
void tell_if_room(Frame& frame, const TraceOptions& options, Cell where, Describe describe) {
  if (frame.events.size() < options.max_events && frame.scene.viewport().contains(where)) {
    frame.events.push_back(describe());
  } else {
    ++frame.events_left_out;
  }
}

}  // namespace gridstep
