#pragma once

#include "view/picture/picture.hpp"

namespace gridstep {

/// How a picture is carried out.
struct PictureStyle {
  Lang lang = Lang::en;
  Theme theme = Theme::light;
  std::optional<int> width;  ///< In pixels. By default, a pixel for each unit of the picture.

  double scale_for(const Picture& picture) const { return width ? *width / picture.size.x : 1; }
};

/// Text as it can stand in HTML or XML, in an element or in a quoted attribute.
std::string escaped(std::string_view text);
/// "#rrggbb"
std::string colour_code(Paint paint, Theme theme);
/// As SVG and the browser's Path2D take it.
std::string path_data(const Figure& figure);

/// A whole file, with `description` for those who cannot see it.
std::string svg_file(const Symbols& symbols, const Picture& picture, const PictureStyle& style,
                     const Message& description);
/// An element for a page, whose colours and language it follows.
std::string svg_element(const Symbols& symbols, const Picture& picture);

}  // namespace gridstep
