#include "view/picture/replay.hpp"

#include "core/unicode.hpp"
#include "view/picture/messages.hpp"
#include "view/text/messages.hpp"
#include "view/text/writers.hpp"

namespace gridstep {
namespace {

/// Ends a trace that has given enough.
struct Enough : std::exception {};

void trace_text(const Problem& problem, std::string_view input, const TraceOptions& options,
                const FrameSink& sink) {
  Scanner scanner(text_source(input));
  problem.trace(scanner, options, sink);
}

/// Gives the last turn that it was willing to record.
int record_frames(Replay& replay, std::string_view input, const Selection& selection) {
  std::vector<Frame>& frames = replay.frames;
  std::size_t sprites = 0;
  try {
    trace_text(*replay.problem, input, selection.range, [&](const Frame& frame) {
      if (!selection.turns.empty() && std::ranges::count(selection.turns, frame.turn) == 0) return;
      const bool is_full =
          sprites > selection.most_sprites || frames.size() >= selection.most_frames;
      if (is_full && !selection.may_stop_early) throw Failure(say::too_large_to_draw);
      if (is_full && frame.turn > std::max(1, frames.back().turn)) throw Enough();
      sprites += frame.scene.sprites.size();
      frames.push_back(frame);
    });
  } catch (const Enough&) {
    return frames.back().turn;
  }
  return selection.range.last_turn;
}

/// The board of `beside` at rest, under a heading that says what is left out.
Frame cut_frame(const Frame& beside, const Message& heading) {
  Frame cut{.turn = beside.turn,
            .phase = "cut",
            .heading = heading,
            .scene = beside.scene,
            .milestone = Milestone::cut};
  std::erase_if(cut.scene.boxes, [](const Box& box) { return box.style() != BoxStyle::filled; });
  std::erase_if(cut.scene.sprites, [](const Sprite& sprite) {
    return sprite.piece->shape == Shape::blast || sprite.piece->shape == Shape::arrow;
  });
  for (Sprite& sprite : cut.scene.sprites) sprite.from = sprite.at;
  return cut;
}

void tell_the_rest(Replay& replay, std::string_view input, TraceOptions range, int last_turn) {
  std::vector<Frame>& frames = replay.frames;
  const bool has_end = frames.back().milestone == Milestone::end;
  const auto in_last_turn = [last_turn](const Frame& frame) { return frame.turn == last_turn; };
  const auto last = std::ranges::find_if(frames.rbegin(), frames.rend(), in_last_turn);
  // A game that is told backwards and then forwards may be cut in its middle, and still end.
  const bool is_cut =
      !has_end || (last != frames.rend() && last != frames.rbegin() && last->turns > last_turn);
  if (!is_cut) return;
  replay.cut_after = last_turn;
  const bool goes_back = last != frames.rbegin() && last != frames.rend();
  const auto place = goes_back ? last.base() - 1 : frames.end();
  Frame cut =
      cut_frame(place == frames.begin() ? *place : place[-1], say::later_turns_cut(last_turn));
  cut.events.push_back({"note", say::game_goes_on});
  frames.insert(place, std::move(cut));
  range.first_turn = range.last_turn = only_the_end;
  if (!has_end)
    trace_text(*replay.problem, input, range, [&frames](const Frame& frame) {
      if (frame.milestone == Milestone::end) frames.push_back(frame);
    });
}

void keep_phases(std::vector<Frame>& frames, const std::vector<std::string>& phases) {
  std::vector<Message> known;
  for (const Frame& frame : frames) {
    if (std::ranges::count(known, Message(frame.phase)) == 0) known.emplace_back(frame.phase);
  }
  for (const std::string& phase : phases) {
    if (std::ranges::count(known, Message(phase)) == 0)
      throw Failure(say::no_such_phase(printable_line(phase), join(known, ", ")));
  }
  std::erase_if(frames,
                [&](const Frame& frame) { return std::ranges::count(phases, frame.phase) == 0; });
}

}  // namespace

Replay record_replay(const Problem& problem, std::string_view input, const Selection& selection) {
  Replay replay{&problem};
  const int last_turn = record_frames(replay, input, selection);
  for (const int turn : selection.turns) {
    if (std::ranges::count(replay.frames, turn, &Frame::turn) == 0)
      throw Failure(say::turn_not_played(turn));
  }
  if (selection.turns.empty()) tell_the_rest(replay, input, selection.range, last_turn);
  if (!selection.phases.empty()) {
    keep_phases(replay.frames, selection.phases);
  } else if (const int first = selection.range.first_turn; first > 1 && selection.turns.empty()) {
    std::vector<Event>& events = std::ranges::find(replay.frames, first, &Frame::turn)->events;
    events.insert(events.begin(), {"note", say::earlier_turns_cut(first)});
  }
  return replay;
}

std::vector<Event> narration_of(const Frame& frame, int origin) {
  std::vector<Event> lines = changes_first(frame.events);
  if (frame.events_left_out > 0) lines.push_back({"note", say::more_events(frame.events_left_out)});
  if (const Message window = window_text(frame.scene, origin); !window.empty())
    lines.push_back({"note", window});
  return lines;
}

}  // namespace gridstep
