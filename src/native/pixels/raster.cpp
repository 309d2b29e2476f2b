#include "native/pixels/raster.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "native/pixels/messages.hpp"
#include "view/picture/seal.hpp"

namespace gridstep {
namespace {

double radians(double degrees) { return degrees * std::numbers::pi / 180; }

std::string big_endian(std::size_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

int append_png_bytes(void* file, const unsigned char* bytes, unsigned count) {
  static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), count);
  return 0;
}

}  // namespace

Raster::Raster(const Symbols& symbols, const Picture& like, const PictureStyle& style)
    : symbols_(symbols),
      style_(style),
      scale_(style.scale_for(like)),
      width_(static_cast<int>(std::lround(like.size.x * scale_))),
      height_(static_cast<int>(std::lround(like.size.y * scale_))),
      canvas_(new_canvas(Cairo::rgb24, width_, height_)) {}

Raster::Canvas Raster::new_canvas(int format, int width, int height) const {
  constexpr int longest_side = 32'767;  // cairo's limit
  constexpr std::int64_t most_pixels = 100'000'000;
  if (std::max(width, height) > longest_side || std::int64_t{width} * height > most_pixels)
    throw Failure(say::too_many_pixels(width, height));
  Owned<Cairo::Surface> surface(cairo_.new_surface(format, width, height), cairo_.free_surface);
  if (cairo_.data(surface.get()) == nullptr) throw std::bad_alloc();
  Owned<Cairo::Context> context(cairo_.new_context(surface.get()), cairo_.free_context);
  cairo_.set_line_cap(context.get(), Cairo::round);
  cairo_.set_line_join(context.get(), Cairo::round);
  return {std::move(surface), std::move(context)};
}

void Raster::draw(const Picture& picture, double progress) {
  Cairo::Context* const context = canvas_.context.get();
  use_paint(context, Paint::paper);
  cairo_.paint(context);
  for (const Item& item : picture.items) {
    Pose pose = item.pose(progress);
    pose.at = {std::round(pose.at.x * scale_), std::round(pose.at.y * scale_)};
    const Stamp& stamp = stamp_of(item.symbol);
    if (!stamp.canvas || pose.scale != Point{1, 1}) {
      draw_symbol(context, symbols_[item.symbol], pose);
      continue;
    }
    cairo_.set_source(context, stamp.canvas->surface.get(), pose.at.x - stamp.reach,
                      pose.at.y - stamp.reach);
    cairo_.paint(context);
  }
  cairo_.flush(canvas_.surface.get());
}

// A thousand copies of some pixels are far quicker than as many paths and letters.
const Raster::Stamp& Raster::stamp_of(std::size_t symbol) {
  constexpr int largest_stamp = 64;
  const auto [entry, is_new] = stamps_.try_emplace(symbol);
  Stamp& stamp = entry->second;
  if (!is_new) return stamp;
  stamp.reach = static_cast<int>(symbols_[symbol].reach() * scale_) + 2;
  if (stamp.reach > largest_stamp) return stamp;
  const Canvas& canvas =
      stamp.canvas.emplace(new_canvas(Cairo::argb32, 2 * stamp.reach, 2 * stamp.reach));
  draw_symbol(canvas.context.get(), symbols_[symbol], {Point{1, 1} * stamp.reach});
  return stamp;
}

void Raster::draw_symbol(Cairo::Context* context, const Symbol& symbol, const Pose& pose) const {
  cairo_.save(context);
  // Half a pixel puts the thin lines on whole pixels.
  cairo_.translate(context, pose.at.x + 0.5, pose.at.y + 0.5);
  cairo_.rotate(context, radians(pose.degrees));
  cairo_.scale(context, scale_ * pose.scale.x, scale_ * pose.scale.y);
  for (const Figure& figure : symbol.figures) draw_figure(context, figure);
  for (const Label& label : symbol.labels) draw_label(context, label);
  cairo_.restore(context);
}

void Raster::draw_figure(Cairo::Context* context, const Figure& figure) const {
  use_paint(context, figure.paint);
  cairo_.new_path(context);
  for (const Point point : figure.points) cairo_.line_to(context, point.x, point.y);
  cairo_.line_to(context, figure.points.back().x,
                 figure.points.back().y);  // So that a point is a disc.
  if (figure.filled) cairo_.fill(context);
  cairo_.set_line_width(context, 2 * figure.radius);
  cairo_.stroke(context);
}

void Raster::draw_label(Cairo::Context* context, const Label& label) const {
  const std::string& words = label.text.in(style_.lang);
  const std::string name =
      fmt::format("Noto Sans CJK KR,NanumGothic,sans-serif {:.1f}px", label.size);
  const Owned<Cairo::Font> font(cairo_.new_font(name.c_str()), cairo_.free_font);
  cairo_.save(context);
  cairo_.translate(context, label.at.x, label.at.y);
  cairo_.rotate(context, radians(label.degrees));
  const Owned<Cairo::Text> text(cairo_.new_text(context), cairo_.free_text);
  cairo_.set_font(text.get(), font.get());
  cairo_.set_text(text.get(), words.data(), static_cast<int>(words.size()));
  if (cairo_.missing_letters(text.get()) > 0) throw Failure(say::no_font(words));
  int width = 0;
  cairo_.text_size(text.get(), &width, nullptr);
  cairo_.translate(context, -0.5 * static_cast<int>(label.anchor) * width / Cairo::pango_unit,
                   baseline_drop * label.size - cairo_.baseline(text.get()) / Cairo::pango_unit);
  use_paint(context, label.paint);
  cairo_.new_path(context);
  cairo_.show_text(context, text.get());
  cairo_.restore(context);
}

void Raster::use_paint(Cairo::Context* context, Paint paint) const {
  const std::uint32_t colour = swatch_of(paint).in(style_.theme);
  const auto part = [colour](int shift) { return (colour >> shift & 0xFF) / 255.0; };
  cairo_.set_colour(context, part(16), part(8), part(0));
}

std::span<const std::uint32_t> Raster::pixels() const {
  return {reinterpret_cast<const std::uint32_t*>(cairo_.data(canvas_.surface.get())),
          flat_index({height_, 0}, width_)};
}

// The seal goes into a chunk of text before the last chunk, which is always the same.
std::string Raster::png_file() const {
  constexpr std::size_t last_chunk_size = 12;
  std::string file;
  if (cairo_.write_png(canvas_.surface.get(), append_png_bytes, &file) != 0) throw std::bad_alloc();
  const std::string last_chunk = file.substr(file.size() - last_chunk_size);
  const std::string text = std::string("Comment") + '\0' + std::string(blank_seal);
  file.resize(file.size() - last_chunk_size);
  file += big_endian(text.size());
  const std::size_t start = file.size();
  file = sealed(file + "tEXt" + text);
  return file +
         big_endian(cairo_.crc32(0, &file[start], static_cast<unsigned>(file.size() - start))) +
         last_chunk;
}

}  // namespace gridstep
