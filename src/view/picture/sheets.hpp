// Whole pictures of a replay, with their captions and legend, for a write-up.
#pragma once

#include "view/picture/picture.hpp"
#include "view/picture/replay.hpp"

namespace gridstep {

/// A panel for each frame: its caption, its board and its narration. It has as many columns as
/// suit a picture that is shown `width` pixels wide.
Picture storyboard(Symbols& symbols, const Replay& replay, Lang lang, std::optional<int> width);

/// A picture for each frame, all of one size, with the totals and at last the answer.
std::vector<Picture> film(Symbols& symbols, const Replay& replay, Lang lang);

}  // namespace gridstep
