#include "view/picture/svg_canvas.hpp"

#include <fmt/format.h>

#include "core/unicode.hpp"
#include "view/picture/icons.hpp"

namespace gridstep {
namespace {

std::string short_number(double value) {
  return fmt::format("{}", std::round(value * 1000) / 1000);
}

std::string pair_text(Point point) { return short_number(point.x) + " " + short_number(point.y); }

std::string placement(Point at, double degrees) {
  return "translate(" + pair_text(at) + ")" +
         (degrees == 0 ? "" : " rotate(" + short_number(degrees) + ")");
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char byte : printable(text)) {
    switch (byte) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += byte;
    }
  }
  return safe;
}

std::string colour_code(Paint paint, Theme theme) {
  return fmt::format("#{:06x}", swatch_of(paint).in(theme));
}

std::string path_data(const Figure& figure, Point origin) {
  std::string data;
  for (const Point point : figure.points)
    data += (data.empty() ? "M" : "L") + pair_text(origin + point);
  // Some renderers leave out a line of no length.
  return figure.points.size() == 1 ? data + "h0.001" : data;
}

std::string SvgCanvas::colour(Paint paint) const {
  return theme_ ? colour_code(paint, *theme_) : fmt::format("var(--{})", swatch_of(paint).name);
}

void SvgCanvas::draw(const Figure& figure) {
  body_ += "<path d=\"" + path_data(figure, origin) + "\"";
  if (figure.filled) body_ += " fill=\"" + colour(figure.paint) + "\"";
  if (figure.radius > 0) {
    body_ += fmt::format(R"( stroke="{}" stroke-width="{}")", colour(figure.paint),
                         short_number(2 * figure.radius));
  }
  body_ += "/>\n";
}

void SvgCanvas::write(const Label& label) {
  constexpr std::array anchors{"start", "middle", "end"};
  body_ += fmt::format(
      R"(<text transform="{}" y="{}" font-size="{}" text-anchor="{}" fill="{}">{}</text>)"
      "\n",
      placement(origin + label.at, label.degrees), short_number(0.36 * label.size),
      short_number(label.size), anchors.at(static_cast<std::size_t>(label.anchor)),
      colour(label.paint), escaped(label.text));
}

void SvgCanvas::stamp(const Stamp& stamp) {
  body_ += fmt::format("<use xlink:href=\"#icon-{}\" transform=\"{} scale({})\"/>\n", stamp.icon,
                       placement(origin + stamp.centre, stamp.degrees), short_number(stamp.size));
}

void SvgCanvas::define_icons() {
  body_ += "<defs>\n";
  for (std::size_t index = 0; index < icons().size(); ++index) {
    body_ += fmt::format("<g id=\"icon-{}\">\n", index);
    for (const Figure& figure : icons()[index]) draw(figure);
    body_ += "</g>\n";
  }
  body_ += "</defs>\n";
}

std::string SvgCanvas::element(Point size, std::string_view description) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
      R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}" {2} fill="none" stroke-linecap="round" )"
      R"(stroke-linejoin="round" font-family="'Noto Sans', 'Noto Sans CJK KR', 'Malgun Gothic', )"
      "sans-serif\">\n{3}</svg>\n",
      short_number(size.x), short_number(size.y),
      description.empty() ? R"(aria-hidden="true")"
                          : R"(role="img" aria-label=")" + escaped(description) + "\"",
      body_);
}

}  // namespace gridstep
