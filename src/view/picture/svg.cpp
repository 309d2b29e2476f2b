#include "view/picture/svg.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/unicode.hpp"
#include "view/picture/seal.hpp"

namespace gridstep {
namespace {

std::string short_number(double value) { return fmt::format("{}", std::round(value * 100) / 100); }
std::string pair_text(Point point) { return short_number(point.x) + " " + short_number(point.y); }

/// Without a style it writes for a page: colours are its variables, and labels are in both
/// languages.
class SvgWriter {
 public:
  SvgWriter(const Symbols& symbols, const PictureStyle* style) : symbols_(symbols), style_(style) {}

  std::string element(const Picture& picture, std::string_view attributes) const {
    const Point size = picture.size * (style_ != nullptr ? style_->scale_for(picture) : 1);
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{}" height="{}" viewBox="0 0 {}" {} fill="none" stroke-linecap="round" )"
        R"(stroke-linejoin="round" font-family="'Noto Sans', 'Noto Sans CJK KR', 'Malgun Gothic', )"
        "NanumGothic, sans-serif\">\n{}{}</svg>\n",
        short_number(size.x), short_number(size.y), pair_text(picture.size), attributes,
        style_ != nullptr ? path({corners({}, picture.size), 0, Paint::paper, true}) : "",
        items(picture));
  }

 private:
  /// A file defines once what it shows often. The pictures of one page would share their ids.
  std::string items(const Picture& picture) const {
    std::map<std::size_t, int> uses;
    for (const Item& item : picture.items) ++uses[item.symbol];
    std::erase_if(uses, [this](const auto& use) { return style_ == nullptr || use.second < 3; });
    std::string svg;
    for (const auto& [index, count] : uses)
      svg += fmt::format("<defs><g id=\"s{}\">{}</g></defs>\n", index, content(symbols_[index]));
    for (const Item& item : picture.items) {
      svg += uses.contains(item.symbol)
                 ? fmt::format("<use xlink:href=\"#s{}\" x=\"{}\" y=\"{}\"/>\n", item.symbol,
                               short_number(item.at.x), short_number(item.at.y))
                 : fmt::format("<g transform=\"translate({})\">{}</g>\n", pair_text(item.at),
                               content(symbols_[item.symbol]));
    }
    return svg;
  }

  std::string content(const Symbol& symbol) const {
    std::string svg;
    for (const Figure& figure : symbol.figures) svg += path(figure);
    for (const Label& label : symbol.labels) svg += text(label);
    return svg;
  }

  std::string colour(Paint paint) const {
    return style_ != nullptr ? colour_code(paint, style_->theme)
                             : fmt::format("var(--{})", swatch_of(paint).name);
  }

  std::string path(const Figure& figure) const {
    std::string svg = "<path d=\"" + path_data(figure) + "\"";
    if (figure.filled) svg += " fill=\"" + colour(figure.paint) + "\"";
    if (figure.radius > 0)
      svg += fmt::format(R"( stroke="{}" stroke-width="{}")", colour(figure.paint),
                         short_number(2 * figure.radius));
    return svg + "/>";
  }

  std::string words(const Message& text) const {
    if (style_ != nullptr || text.in(Lang::en) == text.in(Lang::ko))
      return escaped(text.in(style_ != nullptr ? style_->lang : Lang::en));
    return fmt::format(R"(<tspan lang="en">{}</tspan><tspan lang="ko">{}</tspan>)",
                       escaped(text.in(Lang::en)), escaped(text.in(Lang::ko)));
  }

  std::string text(const Label& label) const {
    constexpr std::array anchors{"start", "middle", "end"};
    return fmt::format(
        R"svg(<text transform="translate({}){}" y="{}" font-size="{}" text-anchor="{}" fill="{}">{}</text>)svg",
        pair_text(label.at),
        label.degrees == 0 ? "" : " rotate(" + short_number(label.degrees) + ")",
        short_number(baseline_drop * label.size), short_number(label.size),
        anchors.at(static_cast<std::size_t>(label.anchor)), colour(label.paint), words(label.text));
  }

  const Symbols& symbols_;
  const PictureStyle* style_;
};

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

std::string path_data(const Figure& figure) {
  std::string data;
  for (const Point point : figure.points) data += (data.empty() ? "M" : "L") + pair_text(point);
  // Some renderers leave out a line of no length.
  return figure.points.size() == 1 ? data + "h0.001" : data;
}

std::string svg_file(const Symbols& symbols, const Picture& picture, const PictureStyle& style,
                     const Message& description) {
  const std::string attributes =
      R"(role="img" aria-label=")" + escaped(description.in(style.lang)) + "\"";
  return sealed(SvgWriter(symbols, &style).element(picture, attributes) + "<!-- " +
                std::string(blank_seal) + " -->\n");
}

std::string svg_element(const Symbols& symbols, const Picture& picture) {
  return SvgWriter(symbols, nullptr).element(picture, R"(aria-hidden="true")");
}

}  // namespace gridstep
