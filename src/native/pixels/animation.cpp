#include "native/pixels/animation.hpp"

#include <cmath>
#include <numbers>

#include "native/pixels/gif_writer.hpp"
#include "native/pixels/raster.hpp"
#include "view/picture/seal.hpp"

namespace gridstep {
namespace {

// In hundredths of a second. Browsers stretch a delay that is shorter than the shortest.
constexpr double glide_time = 40;
constexpr double rest_time = 80;
constexpr int ending_time = 300;
constexpr int shortest_delay = 2;

/// Frames between two pictures are most of a file's size, so a long or crowded game gets fewer.
int frames_between(const std::vector<Picture>& pictures, double speed) {
  std::size_t effort = 1;
  for (const Picture& picture : pictures) effort += 20 + picture.items.size();
  const auto affordable = static_cast<int>(20'000 / effort);
  return affordable < 2
             ? 0
             : std::min({affordable, 8, static_cast<int>(glide_time / speed / shortest_delay)});
}

}  // namespace

std::string gif_file(const Symbols& symbols, const std::vector<Picture>& pictures,
                     const PictureStyle& style, double speed, const Progress& progress) {
  Raster raster(symbols, pictures.front(), style);
  GifWriter gif(raster.width(), raster.height(), style.theme);
  const int between = frames_between(pictures, speed);
  const auto delay = [speed](double time) {
    return std::max(shortest_delay, static_cast<int>(std::lround(time / speed)));
  };
  for (const Picture& picture : pictures) {
    if (progress) progress(&picture - pictures.data(), std::ssize(pictures));
    // The first frame is also the still that some viewers show.
    const bool moves =
        &picture != &pictures.front() && std::ranges::any_of(picture.items, &Item::moves);
    for (int frame = 1; moves && frame <= between; ++frame) {
      raster.draw(picture, (1 - std::cos(std::numbers::pi * frame / (between + 1))) / 2);
      gif.add(raster.pixels(), delay(glide_time / between));
    }
    raster.draw(picture);
    gif.add(raster.pixels(), &picture == &pictures.back() ? ending_time : delay(rest_time));
  }
  return sealed(gif.finish(blank_seal));
}

}  // namespace gridstep
