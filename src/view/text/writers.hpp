// Frames and rules for the terminal, and frames for a script.
#pragma once

#include <set>

#include "engine/model/frame.hpp"
#include "engine/model/problem.hpp"
#include "view/text/text_style.hpp"

namespace gridstep {

/// Which part of the board is in view; empty if all of it is.
Message window_text(const Scene& scene, int origin);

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
  std::set<const Piece*> explained_;
};

/// One line of `trace --json`, as docs/commands.md describes it.
std::string frame_json_line(const Frame& frame, int origin, Lang lang);

/// The numbered rules, the formats, the limits and the first sample.
std::string rules_text(const Problem& problem, const TextStyle& style);

}  // namespace gridstep
