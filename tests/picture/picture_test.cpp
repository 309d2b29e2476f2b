#include <gif_lib.h>
#include <gmock/gmock.h>

#include "native/gif/animation.hpp"
#include "support/helpers.hpp"
#include "view/page/document.hpp"
#include "view/picture/icons.hpp"
#include "view/picture/layout.hpp"
#include "view/picture/svg_canvas.hpp"

namespace gridstep::test {
namespace {

/// A whole picture of an animation, as giflib reads it.
struct Still {
  int width;
  std::vector<GifColorType> pixels;
  int hundredths;
};

void paint_over(Still& still, const GifFileType& gif, const SavedImage& image, int transparent) {
  const GifImageDesc& area = image.ImageDesc;
  const ColorMapObject& colours = *(area.ColorMap != nullptr ? area.ColorMap : gif.SColorMap);
  for (int at = 0; at < area.Width * area.Height; ++at) {
    if (image.RasterBits[at] == transparent) continue;
    const Cell place = Cell{area.Top, area.Left} + cell_at(at, area.Width);
    still.pixels.at(flat_index(place, still.width)) = colours.Colors[image.RasterBits[at]];
  }
}

std::vector<Still> decode_gif(std::string_view bytes) {
  Source source = text_source(bytes);
  const auto read = [](GifFileType* file, GifByteType* into, int count) {
    return static_cast<int>((*static_cast<Source*>(file->UserData))(
        {reinterpret_cast<char*>(into), static_cast<std::size_t>(count)}));
  };
  GifFileType* const gif = DGifOpen(&source, read, nullptr);
  if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw std::runtime_error("not a GIF");
  Still still{gif->SWidth, std::vector<GifColorType>(flat_index({gif->SHeight, 0}, gif->SWidth)),
              0};
  std::vector<Still> stills;
  for (int index = 0; index < gif->ImageCount; ++index) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, index, &control);
    paint_over(still, *gif, gif->SavedImages[index], control.TransparentColor);
    still.hundredths = control.DelayTime;
    stills.push_back(still);
  }
  DGifCloseFile(gif, nullptr);
  return stills;
}

bool has_colour(const Still& still, Point at, Paint paint, Theme theme) {
  const auto [red, green, blue] =
      still.pixels.at(flat_index({static_cast<int>(at.y), static_cast<int>(at.x)}, still.width));
  return static_cast<std::uint32_t>(red << 16 | green << 8 | blue) == swatch_of(paint).in(theme);
}

/// Every slot has the colour of its top piece, or of the ground.
void expect_scene(const Still& still, const Scene& scene, int origin, Theme theme) {
  const Layout layout(scene, origin);
  std::map<Cell, Paint> paints;
  for (std::size_t at = 0; at < flat_index({layout.slots.row, 0}, layout.slots.col); ++at) {
    paints[cell_at(at, layout.slots.col)] = Paint::cell;
  }
  for (const Box& box : scene.boxes) {
    for (auto& [slot, paint] : paints) {
      if (box.style == BoxStyle::filled && box.rect.contains(slot)) paint = Paint::area;
    }
  }
  for (const Sprite& sprite : scene.sprites) {
    paints[sprite.at] = icons()[icon_of(sprite, layout.piece_size())].front().paint;
  }
  const Point corner{(still.width - layout.size.x) / 2, 44};
  for (const auto& [slot, paint] : paints) {
    int matches = 0;
    for (int degrees = 10; degrees < 360; degrees += 30) {
      const double reach = (paint == Paint::blast ? 0.26 : 0.22) * layout.piece_size();
      const Point at = corner + layout.centre_of(slot) + rotated({reach, 0}, degrees);
      matches += has_colour(still, at, paint, theme) ? 1 : 0;
    }
    EXPECT_GE(matches, 4) << cell_name(slot, origin) << " " << swatch_of(paint).name;
  }
}

class Animation : public EveryProblem {};
INSTANTIATE_TEST_SUITE_P(Catalog, Animation, every_problem(), problem_name);

TEST_P(Animation, RestsOnEachFrameInOrder) {
  const Replay replay{
      &problem(), traced(problem(), problem().samples.back(), {.last_turn = 3, .max_events = 0})};
  for (const Theme theme : {Theme::light, Theme::dark}) {
    std::vector<Still> stills = decode_gif(animation_gif(replay, {Lang::ko, theme}));
    EXPECT_GT(stills.size(), replay.frames.size());
    std::erase_if(stills, [](const Still& still) { return still.hundredths < 50; });
    ASSERT_EQ(stills.size(), replay.frames.size());
    for (std::size_t at = 0; at < stills.size(); ++at) {
      SCOPED_TRACE(at);
      expect_scene(stills[at], replay.frames[at].scene, problem().origin, theme);
    }
  }
}

TEST_P(Animation, HasItsBoxesThoughItHasNoSentences) {
  const std::vector<Frame> told = traced(problem(), problem().samples.back());
  const std::vector<Frame> silent = traced(problem(), problem().samples.back(), {.max_events = 0});
  for (std::size_t at = 0; at < told.size(); ++at) {
    EXPECT_EQ(silent.at(at).scene.boxes.empty(), told[at].scene.boxes.empty()) << at;
  }
}

TEST(Markup, KeepsTextAsText) {
  EXPECT_EQ(escaped("<b a=\"&\">\x1b\xff"), "&lt;b a=&quot;&amp;&quot;&gt;\\x1b\\xff");
  EXPECT_EQ(filled("{{a}} {{b}}", {{"a", "{{b}}"}, {"b", "2"}}), "{{b}} 2");
}

}  // namespace
}  // namespace gridstep::test
