#pragma once

#include "engine/model/problem.hpp"

namespace gridstep {

/// Recorded frames, ready to be drawn.
struct Replay {
  const Problem* problem = nullptr;
  std::vector<Frame> frames;
  std::optional<int> cut_after;  ///< The last turn that it shows, if the game has more.
};

/// What to record.
struct Selection {
  TraceOptions range;
  /// If either is given, the replay has these alone. Otherwise it says where it is cut, and ends on
  /// the answer.
  std::vector<int> turns;
  std::vector<std::string> phases;

  std::size_t most_frames = 6000;
  std::size_t most_sprites =
      1'200'000;  ///< As many as the most crowded game of a judge's size has.
  /// Whether a run that passes those limits is cut there. If not, it is refused.
  bool may_stop_early = true;
};

/// Throws a Failure that names the options to use, if the selection cannot be had.
Replay record_replay(const Problem& problem, std::string_view input, const Selection& selection);

/// The frame's sentences, with what a crowd or the window leaves out.
std::vector<Event> narration_of(const Frame& frame, int origin);

}  // namespace gridstep
