#pragma once

#include "engine/model/problem.hpp"
#include "view/picture/paint.hpp"

namespace gridstep {

/// Recorded frames, ready to be drawn.
struct Replay {
  const Problem* problem = nullptr;
  std::vector<Frame> frames;

  /// A sprite for each kind of piece that appears.
  std::vector<Sprite> legend() const;
};

struct PictureStyle {
  Lang lang = Lang::en;
  Theme theme = Theme::light;
};

/// Keeps the frames of `turns`, or all if none is listed. Throws a Failure that names the options
/// to use if they are too many to draw.
Replay record_replay(const Problem& problem, Scanner& input, const TraceOptions& options,
                     const std::vector<int>& turns, std::size_t most_frames);

/// "Second 3: the square turns (rule 5)"
Message caption_of(const Frame& frame);
/// The frame's sentences, with what the window or the bands leave out.
std::vector<Event> narration_of(const Frame& frame, int origin);

/// An SVG file with a panel for each frame: its caption, its board and its narration.
std::string storyboard_svg(const Replay& replay, PictureStyle style);

}  // namespace gridstep
