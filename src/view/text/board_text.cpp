// A scene's board as characters.
#include <algorithm>

#include "view/text/writers.hpp"

namespace gridstep {
namespace {

Ink ink_of(const Sprite& sprite) {
  constexpr std::array inks{Ink::blue,    Ink::red,  Ink::green, Ink::yellow,
                            Ink::magenta, Ink::cyan, Ink::plain, Ink::plain};
  return inks.at(static_cast<std::size_t>(sprite.tint()));
}

std::string band_label(Band band, int origin) {
  const std::string first = std::to_string(band.first + origin);
  return band.first == band.last ? first : first + ".." + std::to_string(band.last + origin);
}

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

struct TextCell {
  std::string text;
  char blank = '.';
  Ink ink = Ink::faint;
  char before = ' ';  // The gap on its left.

  std::string shown() const { return text.empty() ? std::string{blank} : text; }
};

/// A row has one cell more than the scene, for the gap on the right.
using TextGrid = std::vector<std::vector<TextCell>>;

void draw_box(TextGrid& grid, const Scene& scene, const Box& box) {
  const Rect slots = scene.slots(box.rect);
  const Rect seen = scene.seen_slots(box);
  if (seen.width() < 1) return;
  const bool faint = box.style() == BoxStyle::previous;
  for (int row = seen.top; row <= seen.bottom; ++row) {
    if (slots.left == seen.left) grid[row][seen.left].before = faint ? '(' : '[';
    if (slots.right == seen.right) grid[row][seen.right + 1].before = faint ? ')' : ']';
    for (int col = seen.left; box.style() == BoxStyle::filled && col <= seen.right; ++col) {
      grid[row][col].blank = '#';
      grid[row][col].ink = Ink::cyan;
    }
  }
}

TextGrid lay_out(const Scene& scene) {
  TextGrid grid(scene.rows.size(), std::vector<TextCell>(scene.cols.size() + 1));
  for (const Box& box : boxes_in_text(scene)) draw_box(grid, scene, box);
  for (const Sprite* last = nullptr; const Sprite& sprite : scene.sprites) {
    const Sprite* const previous = std::exchange(last, &sprite);
    if (previous != nullptr && sprite.is_same_stack(*previous)) continue;
    for (const Cell cell : sprite.cells.empty() ? std::vector{sprite.at} : sprite.cells) {
      TextCell& shown = grid[scene.slot(cell).row][scene.slot(cell).col];
      shown.text = sprite_text(sprite) + (shown.text.empty() ? "" : "/") + shown.text;
      shown.ink = ink_of(sprite);
    }
  }
  return grid;
}

/// The part of a scene that lies in `slots`, with its rows and columns numbered from `first`.
struct BoardWriter {
  const Scene& scene;
  const TextGrid& grid;
  Rect slots;
  Cell first;

  std::string row_label(int row) const { return band_label(scene.rows[row], first.row); }
  std::string column_label(int col) const { return band_label(scene.cols[col], first.col); }

  std::vector<std::size_t> column_widths() const {
    std::size_t widest = 2;
    for (int row = slots.top; row <= slots.bottom; ++row) {
      for (int col = slots.left; col <= slots.right; ++col)
        widest = std::max(widest, grid[row][col].text.size());
    }
    std::vector<std::size_t> widths(slots.right + 1, widest);
    for (int col = slots.left; is_banded(scene.cols) && col <= slots.right; ++col)
      widths[col] = std::max(widest, column_label(col).size() + 1);
    return widths;
  }

  /// Each number ends above its column. One that has no room is left out.
  std::string column_labels(const std::vector<std::size_t>& widths, std::size_t end) const {
    std::string line;
    for (int col = slots.left; col <= slots.right; ++col) {
      end += widths[col] + 1;
      const std::string label = column_label(col);
      if (line.size() + label.size() < end) line += right_aligned(label, end - line.size());
    }
    return line;
  }

  std::string text(const TextStyle& style) const {
    const std::vector<std::size_t> widths = column_widths();
    std::size_t margin = 0;
    for (int row = slots.top; row <= slots.bottom; ++row)
      margin = std::max(margin, row_label(row).size());
    std::string lines = style.paint(Ink::faint, column_labels(widths, margin + 1)) + "\n";
    for (int row = slots.top; row <= slots.bottom; ++row) {
      lines += style.paint(Ink::faint, right_aligned(row_label(row), margin)) + " ";
      for (int col = slots.left; col <= slots.right; ++col) {
        const TextCell& cell = grid[row][col];
        lines += cell.before + style.paint(cell.ink, right_aligned(cell.shown(), widths[col]));
      }
      if (const char last = grid[row][slots.right + 1].before; last != ' ') lines += last;
      lines += '\n';
    }
    return lines;
  }
};

}  // namespace

std::string sprite_text(const Sprite& sprite) {
  const char glyph = sprite.piece->glyph;
  std::string text = std::string(glyph == ' ' ? 0 : 1, glyph) + sprite.label;
  if (sprite.number > 0 && sprite.label.empty())
    text += (is_thing(sprite.piece->shape) ? "x" : "") + std::to_string(sprite.number);
  if (sprite.facing.row != 0) text += sprite.facing.row < 0 ? '^' : 'v';
  if (sprite.facing.col != 0) text += sprite.facing.col < 0 ? '<' : '>';
  return text;
}

std::vector<Box> boxes_in_text(const Scene& scene) {
  std::vector<Box> boxes = scene.boxes;
  std::erase_if(boxes, [&scene](const Box& box) {
    const auto touches = [&box](const Box& other) { return meet(grown(box.rect, 1), other.rect); };
    return box.style() == BoxStyle::previous && std::ranges::count_if(scene.boxes, touches) > 1;
  });
  return boxes;
}

std::string scene_text(const Scene& scene, int origin, const TextStyle& style) {
  const TextGrid grid = lay_out(scene);
  const Cell first{origin, origin};
  if (scene.panels.empty())
    return BoardWriter{scene, grid, scene.slots(scene.viewport()), first}.text(style);
  std::vector<std::string> boards;
  for (const auto& [rect, title] : scene.panels) {
    boards.push_back(style.paint(Ink::faint, *title) + "\n" +
                     BoardWriter{scene, grid, rect, first - top_left(rect)}.text(style));
  }
  return flowed(boards, style.width);
}

}  // namespace gridstep
