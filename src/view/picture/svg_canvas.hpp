#pragma once

#include <optional>

#include "view/picture/canvas.hpp"

namespace gridstep {

/// Text as it can stand in HTML or XML, in an element or in a quoted attribute.
std::string escaped(std::string_view text);
/// "#rrggbb"
std::string colour_code(Paint paint, Theme theme);
/// As SVG and the browser's Path2D take it.
std::string path_data(const Figure& figure, Point origin = {});

class SvgCanvas : public Canvas {
 public:
  /// Without a theme, the colours are the CSS variables of the page that it stands in.
  explicit SvgCanvas(std::optional<Theme> theme = {}) : theme_(theme) {}

  void draw(const Figure& figure) override;
  void write(const Label& label) override;
  void stamp(const Stamp& stamp) override;
  /// What stamps refer to. A file or a page needs it once.
  void define_icons();

  /// The <svg> element, with `description` for those who cannot see it.
  std::string element(Point size, std::string_view description) const;

 private:
  std::string colour(Paint paint) const;

  std::optional<Theme> theme_;
  std::string body_;
};

}  // namespace gridstep
