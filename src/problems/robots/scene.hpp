#pragma once

#include "model/frame.hpp"
#include "problems/robots/messages.hpp"
#include "problems/robots/reference.hpp"

namespace gridstep::robots {

inline constexpr Piece player_piece{"player", Shape::hero, 'I', say::player};
inline constexpr Piece robot_piece{"robot", Shape::enemy, 'R', say::robot};
inline constexpr Piece explosion_piece{"explosion", Shape::blast, '*', say::explosion};
inline constexpr Piece capture_piece{"capture", Shape::cross, 'X', say::capture};

/// Turns the reference's events into frames.
class Narrator : public Observer {
 public:
  Narrator(Rect board, const TraceOptions& options, FrameSink sink)
      : board_(board), options_(options), sink_(std::move(sink)) {}

  void started(const State& state, std::size_t moves);
  void moved(const State& state, Cell from, char key) override;
  void stepped(const State& state, std::span<const Step> steps) override;
  void exploded(const State& state, std::span<const Step> steps) override;
  /// Follows the last phase, and keeps its board.
  void ended(const State& state);

 private:
  Frame& open_frame(const State& state, std::string_view phase, int rule, Message heading);

  Rect board_;
  TraceOptions options_;
  FrameSink sink_;
  Frame frame_;
};

void narrate(const PackedInput& input, const TraceOptions& options, const FrameSink& sink);

}  // namespace gridstep::robots
