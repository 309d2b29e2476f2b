#include "view/picture/replay.hpp"

#include "view/picture/messages.hpp"
#include "view/text/messages.hpp"
#include "view/text/writers.hpp"

namespace gridstep {

std::vector<Sprite> Replay::legend() const {
  std::vector<Sprite> entries;
  for (const Frame& frame : frames) {
    for (const Sprite& sprite : frame.scene.sprites) {
      if (std::ranges::count(entries, sprite.piece, &Sprite::piece) == 0) {
        entries.push_back({sprite.piece});
      }
    }
  }
  return entries;
}

Replay record_replay(const Problem& problem, Scanner& input, const TraceOptions& options,
                     const std::vector<int>& turns, std::size_t most_frames) {
  constexpr std::size_t most_sprites = 3'000'000;  // Three times the largest judge-legal game's.
  Replay replay{&problem, {}};
  std::size_t sprites = 0;
  problem.trace(input, options, [&](const Frame& frame) {
    if (!turns.empty() && std::ranges::count(turns, frame.turn) == 0) return;
    sprites += frame.scene.sprites.size();
    if (sprites > most_sprites || replay.frames.size() == most_frames) {
      throw Failure(say::too_large_to_draw);
    }
    replay.frames.push_back(frame);
  });
  for (const int turn : turns) {
    if (std::ranges::count(replay.frames, turn, &Frame::turn) == 0) {
      throw Failure(say::turn_not_played(turn));
    }
  }
  return replay;
}

Message caption_of(const Frame& frame) {
  return frame.rule == 0 ? frame.heading
                         : frame.heading + " (" + say::rule_number(frame.rule) + ")";
}

std::vector<Event> narration_of(const Frame& frame, int origin) {
  std::vector<Event> lines = frame.events;
  if (frame.events_left_out > 0) lines.push_back({"note", say::more_events(frame.events_left_out)});
  if (const Message window = window_text(frame.scene, origin); !window.empty()) {
    lines.push_back({"note", window});
  }
  if (is_banded(frame.scene.rows) || is_banded(frame.scene.cols)) {
    lines.push_back({"note", say::bands_note});
  }
  return lines;
}

}  // namespace gridstep
