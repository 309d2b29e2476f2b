#include "native/gif/animation.hpp"

#include "native/gif/gif_writer.hpp"
#include "native/gif/lettering.hpp"
#include "native/gif/pixel_canvas.hpp"
#include "view/picture/board.hpp"
#include "view/picture/seal.hpp"

namespace gridstep {
namespace {

constexpr double caption_height = 44;
constexpr double bar_height = 18;
// In hundredths of a second.
constexpr int glide_time = 40;
constexpr int rest_time = 80;
constexpr int ending_time = 250;

bool has_motion(const Scene& scene) {
  const auto moves = [](const Sprite& sprite) {
    return sprite.from != sprite.at || sprite.piece->shape == Shape::blast;
  };
  const auto has = [&scene](BoxStyle style) {
    return std::ranges::count(scene.boxes, style, &Box::style) > 0;
  };
  return std::ranges::any_of(scene.sprites, moves) ||
         (has(BoxStyle::filled) && has(BoxStyle::previous));
}

/// Pictures between two phases are most of a file's size, so a long or crowded game gets fewer.
int pictures_between(const Replay& replay) {
  std::size_t effort = 1;
  for (const Frame& frame : replay.frames) effort += 20 + frame.scene.sprites.size();
  const std::size_t affordable = 20'000 / effort;
  return affordable < 2 ? 0 : static_cast<int>(std::min<std::size_t>(affordable, 8));
}

Point size_of(const Replay& replay) {
  Point size{420, 0};
  for (const Frame& frame : replay.frames) {
    const Point board = Layout(frame.scene, replay.problem->origin).size;
    size = {std::max(size.x, board.x), std::max(size.y, board.y + caption_height + bar_height)};
  }
  return size;
}

class Animator {
 public:
  Animator(const Replay& replay, PictureStyle style)
      : replay_(replay),
        style_(style),
        size_(size_of(replay)),
        between_(pictures_between(replay)),
        gif_(static_cast<int>(size_.x), static_cast<int>(size_.y), style.theme) {}

  void add_phase(std::size_t index) {
    const Scene& scene = replay_.frames[index].scene;
    const Scene& before = replay_.frames[index == 0 ? 0 : index - 1].scene;
    const bool turns = turns_into(before, scene);
    // The first picture is also the still that some viewers show.
    const int count = index > 0 && (turns || has_motion(scene)) ? between_ : 0;
    for (int picture = 1; picture <= count; ++picture) {
      const double eased = (1 - std::cos(M_PI * picture / (count + 1))) / 2;
      add_picture(index, turns ? before : scene, {eased, turns}, glide_time / count);
    }
    add_picture(index, scene, {}, index + 1 == replay_.frames.size() ? ending_time : rest_time);
  }

  std::string finish() { return sealed(gif_.finish(blank_seal)); }

 private:
  void add_picture(std::size_t index, const Scene& scene, Moment moment, int time) {
    constexpr double side = 16;
    PixelCanvas canvas(static_cast<int>(size_.x), static_cast<int>(size_.y), style_.theme);
    const std::string caption = caption_of(replay_.frames[index]).in(style_.lang);
    canvas.write(
        {caption, {side, 26}, std::min(21.0, (size_.x - 2 * side) / lettering(caption).width)});
    const Point start{side, size_.y - 14};
    const Point end{size_.x - side, start.y};
    const double share =
        static_cast<double>(index + 1) / static_cast<double>(replay_.frames.size());
    canvas.draw({{start, end}, 2, Paint::line});
    canvas.draw({{start, between(start, end, share)}, 2, Paint::accent});
    const Layout layout(scene, replay_.problem->origin);
    // Half a pixel puts the thin lines on whole pixels.
    canvas.origin = {std::floor((size_.x - layout.size.x) / 2) + 0.5, caption_height + 0.5};
    draw_board(canvas, scene, layout, moment);
    gif_.add(canvas.pixels(), time);
  }

  const Replay& replay_;
  PictureStyle style_;
  Point size_;
  int between_;
  GifWriter gif_;
};

}  // namespace

std::string animation_gif(const Replay& replay, PictureStyle style, const Progress& progress) {
  Animator animator(replay, style);
  for (std::size_t index = 0; index < replay.frames.size(); ++index) {
    if (progress) progress(static_cast<std::int64_t>(index), std::ssize(replay.frames));
    animator.add_phase(index);
  }
  return animator.finish();
}

}  // namespace gridstep
