// Frames and rules for the terminal, and frames for a script.
#pragma once

#include <set>

#include "engine/model/frame.hpp"
#include "engine/model/problem.hpp"
#include "view/text/text_style.hpp"

namespace gridstep {

/// Which part of the board is in view; empty if all of it is.
Message window_text(const Scene& scene, int origin);

std::vector<Event> changes_first(std::vector<Event> events);
/// "Steps: 7 · Runners left: 2"
Message totals_text(const Scene& scene);
/// The totals and the table.
std::string scores_text(const Scene& scene, const TextStyle& style);

/// "@2" for runner 2, "Rx3" for three robots, "P1>" for player 1 who faces right.
std::string sprite_text(const Sprite& sprite);
/// Brackets that overlap cannot be read, so such faint boxes are left to the narration.
std::vector<Box> boxes_in_text(const Scene& scene);
/// The board with its row and column numbers. Brackets mark a box, so colour is not needed.
std::string scene_text(const Scene& scene, int origin, const TextStyle& style);

/// Tells frames one after another, and explains each symbol where it first appears.
class FrameWriter {
 public:
  FrameWriter(int origin, TextStyle style) : origin_(origin), style_(style) {}

  std::string text(const Frame& frame);

 private:
  Message legend(const Scene& scene);
  std::string narration(const Frame& frame, const TextStyle& style);

  int origin_;
  TextStyle style_;
  std::set<std::string_view> explained_;
};

/// One line of `trace --json`, as docs/commands.md describes it.
std::string frame_json_line(const Frame& frame, int origin, Lang lang);

/// The numbered rules, the formats, the limits and the first sample.
std::string rules_text(const Problem& problem, const TextStyle& style);

}  // namespace gridstep
