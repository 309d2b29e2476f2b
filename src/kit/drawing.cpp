#include "kit/drawing.hpp"

#include <algorithm>

#include "kit/grid.hpp"

namespace gridstep {

void Drawing::add(const Piece& piece, Step step, int number) {
  if (is_banded_ || scene_.viewport().contains(step.to))
    scene_.sprites.push_back({&piece, step.to, step.from, number});
}

Step Drawing::step_of(int id, Cell at) {
  constexpr Cell nowhere{-1, -1};
  if (id >= std::ssize(places_)) places_.resize(id + 1, nowhere);
  const Cell from = std::exchange(places_[id], at);
  return {at, from == nowhere ? at : from};
}

void Drawing::numbers(const Piece& piece, const std::function<int(Cell)>& number) {
  for (const Cell cell : cells_of(scene_.viewport())) {
    if (const int value = number(cell); value > 0) add(piece, cell, value);
  }
}

void Drawing::crowd(const Piece& piece, std::span<const Step> steps) {
  const Rect view = scene_.viewport();
  std::vector<Step> seen;
  std::ranges::copy_if(steps, std::back_inserter(seen),
                       [view](Step step) { return view.contains(step.to); });
  std::ranges::sort(seen);
  for (std::size_t at = 0; at < seen.size(); ++at) {
    if (at > 0 && seen[at] == seen[at - 1]) continue;
    const auto stack = std::ssize(std::ranges::equal_range(seen, seen[at].to, {}, &Step::to));
    add(piece, seen[at], stack > 1 ? static_cast<int>(stack) : 0);
  }
}

void Drawing::crowd_beneath(const Piece& piece, std::span<const Step> steps) {
  const std::vector<Sprite> above = std::exchange(scene_.sprites, {});
  crowd(piece, steps);
  std::ranges::reverse(scene_.sprites);
  scene_.sprites.insert(scene_.sprites.end(), above.begin(), above.end());
}

Scene Drawing::finish() {
  std::vector<Rect> landmarks;
  for (const Box& box : scene_.boxes) {
    landmarks.push_back(box.rect);
    for (Sprite& sprite : scene_.sprites) {
      if (box.style == BoxStyle::turned && box.rect.contains(sprite.at))
        sprite.from = turned_anticlockwise(sprite.at, box.rect);
    }
  }
  if (!is_banded_) return std::move(scene_);
  for (const Sprite& sprite : scene_.sprites)
    landmarks.insert(landmarks.end(), {single_cell(sprite.from), single_cell(sprite.at)});
  Scene banded = banded_scene(scene_.board, window_, landmarks);
  banded.sprites = std::move(scene_.sprites);
  banded.boxes = std::move(scene_.boxes);
  return banded;
}

}  // namespace gridstep
