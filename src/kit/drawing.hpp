#pragma once

#include <functional>
#include <span>

#include "engine/model/scene.hpp"

namespace gridstep {

struct Step {
  Cell to;
  Cell from;  ///< Equals `to` for a piece that stays.

  friend auto operator<=>(const Step&, const Step&) = default;
};

/// What a game draws its board on. Later pieces cover earlier ones, and those out of view are
/// dropped. A `number` of 0 shows none.
class Drawing {
 public:
  /// `places` holds where each id was drawn last, and is brought up to date.
  Drawing(Scene empty, const Window& window, std::vector<Cell>& places)
      : scene_(std::move(empty)), window_(window), places_(places) {}

  void add(const Piece& piece, Cell at, int number = 0) { add(piece, Step{at, at}, number); }
  void add(const Piece& piece, Step step, int number = 0);
  /// From where `id` was last drawn to `at`, so that a replay lets the piece glide. Ids count from
  /// 0.
  Step step_of(int id, Cell at);
  /// A piece with its number on every cell where that is above 0.
  void numbers(const Piece& piece, const std::function<int(Cell)>& number);
  /// Pieces that may share a cell, and then show how many they are.
  void crowd(const Piece& piece, std::span<const Step> steps);
  /// The same, beneath all that has been drawn.
  void crowd_beneath(const Piece& piece, std::span<const Step> steps);
  void box(Rect rect, BoxStyle style) { scene_.boxes.push_back({rect, style}); }
  /// For a board of any size: it is shown whole, with neighbouring empty lines drawn as one.
  void use_bands() { is_banded_ = true; }

  Scene finish();

 private:
  Scene scene_;
  Window window_;
  std::vector<Cell>& places_;
  bool is_banded_ = false;
};

}  // namespace gridstep
