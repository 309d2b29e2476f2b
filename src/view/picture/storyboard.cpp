#include "view/picture/replay.hpp"

#include "core/unicode.hpp"
#include "view/picture/board.hpp"
#include "view/picture/icons.hpp"
#include "view/picture/seal.hpp"
#include "view/picture/svg_canvas.hpp"

namespace gridstep {
namespace {

constexpr std::size_t panels_across = 3;
constexpr double margin = 28;
constexpr double heading_size = 18;
constexpr double prose_size = 15;
// SVG cannot wrap text. No common font is wider than this, for each terminal column.
constexpr double column_share = 0.54;

class Storyboard {
 public:
  Storyboard(const Replay& replay, PictureStyle style)
      : replay_(replay), style_(style), canvas_(style.theme) {
    for (const Frame& frame : replay.frames) {
      panel_width_ = std::max(panel_width_, Layout(frame.scene, replay.problem->origin).size.x);
    }
  }

  std::string file() {
    const std::string title(replay_.problem->statement.title.in(style_.lang));
    const std::vector<std::span<const Frame>> rows = split_rows();
    const std::size_t across = std::ranges::max(rows, {}, &std::span<const Frame>::size).size();
    const double width = margin + static_cast<double>(across) * (panel_width_ + margin);
    canvas_.define_icons();
    // The height is not known yet, and what lies past the picture's edge is cut off.
    canvas_.draw(
        {corners({}, {width, 2000.0 * static_cast<double>(rows.size())}), 0, Paint::paper, true});
    canvas_.write({title, {margin, margin + 10}, 26});
    double top = draw_legend(margin + 52, width);
    for (const std::span<const Frame> row : rows) {
      canvas_.origin = {0, top};
      canvas_.draw({{{margin, 0}, {width - margin, 0}}, 0.5, Paint::line});
      double height = 0;
      for (std::size_t at = 0; at < row.size(); ++at) {
        canvas_.origin = {margin + static_cast<double>(at) * (panel_width_ + margin), top + margin};
        height = std::max(height, draw_panel(row[at], caption_height(row)));
      }
      top += height + margin;
    }
    return sealed(canvas_.element({width, std::ceil(top)}, title) + "<!-- " +
                  std::string(blank_seal) + " -->\n");
  }

 private:
  /// A turn of several phases starts a row. Turns of one phase share theirs.
  std::vector<std::span<const Frame>> split_rows() const {
    std::vector<std::span<const Frame>> rows;
    for (std::span<const Frame> rest = replay_.frames; !rest.empty();) {
      const auto starts_row = [&rest](std::size_t at) {
        return rest[at].turn != rest[at - 1].turn && at + 1 < rest.size() &&
               rest[at + 1].turn == rest[at].turn && rest[at + 1].milestone != Milestone::end;
      };
      std::size_t count = 1;
      while (count < std::min(panels_across, rest.size()) && !starts_row(count)) ++count;
      rows.push_back(rest.first(count));
      rest = rest.subspan(count);
    }
    return rows;
  }

  /// Gives the bottom.
  double draw_legend(double top, double width) {
    Point at{margin, top};
    for (const Sprite& sprite : replay_.legend()) {
      const std::string name(sprite.piece->name.in(style_.lang));
      const double taken =
          56 + column_share * prose_size * static_cast<double>(display_width(name));
      if (at.x + taken > width) at = {margin, at.y + 32};
      canvas_.stamp({icon_of(sprite, 28), at + Point{14, 0}, 28});
      canvas_.write({name, at + Point{34, 0}, prose_size});
      at.x += taken;
    }
    return at.y + margin;
  }

  std::vector<std::string> lines_of(const Message& text, double size) const {
    return wrapped(text.in(style_.lang),
                   static_cast<std::size_t>(panel_width_ / (column_share * size)));
  }

  /// The tallest, so that the boards of a row line up.
  double caption_height(std::span<const Frame> row) const {
    std::size_t lines = 0;
    for (const Frame& frame : row)
      lines = std::max(lines, lines_of(caption_of(frame), heading_size).size());
    return 1.4 * heading_size * static_cast<double>(lines) - 10;
  }

  /// Gives the top of the next line.
  double write_wrapped(const Message& text, double top, double size, Paint paint) {
    for (const std::string& line : lines_of(text, size)) {
      canvas_.write({line, {0, top}, size, Anchor::start, paint});
      top += 1.4 * size;
    }
    return top;
  }

  /// Gives its height.
  double draw_panel(const Frame& frame, double board_top) {
    const int origin = replay_.problem->origin;
    const Layout layout(frame.scene, origin);
    write_wrapped(caption_of(frame), 0, heading_size, Paint::text);
    canvas_.origin.y += board_top;
    draw_board(canvas_, frame.scene, layout);
    double top = layout.size.y + 12;
    for (const Event& event : narration_of(frame, origin)) {
      top = 4 + write_wrapped(event.text, top, prose_size,
                              event.kind == "note" ? Paint::faint : Paint::text);
    }
    return board_top + top;
  }

  const Replay& replay_;
  PictureStyle style_;
  SvgCanvas canvas_;
  double panel_width_ = 400;
};

}  // namespace

std::string storyboard_svg(const Replay& replay, PictureStyle style) {
  return Storyboard(replay, style).file();
}

}  // namespace gridstep
