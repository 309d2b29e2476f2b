#include "view/text/writers.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "view/text/messages.hpp"

namespace gridstep {
namespace {

Ink ink_of(Shape shape) {
  switch (shape) {
    case Shape::block: return Ink::plain;
    case Shape::goal: return Ink::green;
    case Shape::enemy: return Ink::red;
    case Shape::blast:
    case Shape::cross: return Ink::yellow;
    default: return Ink::blue;
  }
}

std::string band_label(Band band, int origin) {
  const std::string first = std::to_string(band.first + origin);
  return band.first == band.last ? first : first + ".." + std::to_string(band.last + origin);
}

struct TextCell {
  std::string text = ".";
  Ink ink = Ink::faint;
  char before = ' ';  // The gap on its left.
};

/// A row has one cell more than the scene, for the gap on the right.
using TextGrid = std::vector<std::vector<TextCell>>;

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string sprite_text(const Sprite& sprite) {
  const char glyph = sprite.piece->glyph;
  return std::string(glyph == ' ' ? 0 : 1, glyph) +
         (sprite.number > 0 ? std::to_string(sprite.number) : "");
}

void draw_box(TextGrid& grid, const Scene& scene, const Box& box) {
  const Rect slots = scene.slots(box.rect);
  const Rect seen = scene.seen_slots(box);
  if (seen.width() < 1) return;
  const bool faint = box.style == BoxStyle::previous;
  for (int row = seen.top; row <= seen.bottom; ++row) {
    if (slots.left == seen.left) grid[row][seen.left].before = faint ? '(' : '[';
    if (slots.right == seen.right) grid[row][seen.right + 1].before = faint ? ')' : ']';
    for (int col = seen.left; box.style == BoxStyle::filled && col <= seen.right; ++col) {
      grid[row][col].text = "#";
      grid[row][col].ink = Ink::cyan;
    }
  }
}

TextGrid lay_out(const Scene& scene) {
  TextGrid grid(scene.rows.size(), std::vector<TextCell>(scene.cols.size() + 1));
  // Overlapping brackets cannot be read, so faint boxes are left to the narration.
  for (const Box& box : scene.boxes) {
    if (box.style != BoxStyle::previous || scene.boxes.size() == 1) draw_box(grid, scene, box);
  }
  for (const Sprite& sprite : scene.sprites) {
    const Cell slot = scene.slot(sprite.at);
    grid[slot.row][slot.col].text = sprite_text(sprite);
    grid[slot.row][slot.col].ink = ink_of(sprite.piece->shape);
  }
  return grid;
}

std::vector<std::size_t> column_widths(const Scene& scene, const TextGrid& grid, int origin) {
  std::size_t widest = 2;
  for (const auto& row : grid) {
    for (const TextCell& cell : row) widest = std::max(widest, cell.text.size());
  }
  const bool banded = is_banded(scene.cols);
  std::vector<std::size_t> widths;
  for (const Band band : scene.cols) {
    widths.push_back(banded ? std::max(widest, band_label(band, origin).size() + 1) : widest);
  }
  return widths;
}

/// Each number ends above its column. One that has no room is left out.
std::string column_labels(const Scene& scene, const std::vector<std::size_t>& widths,
                          std::size_t end, int origin) {
  std::string line;
  for (std::size_t col = 0; col < widths.size(); ++col) {
    end += widths[col] + 1;
    const std::string label = band_label(scene.cols[col], origin);
    if (line.size() + label.size() < end) line += right_aligned(label, end - line.size());
  }
  return line;
}

}  // namespace

std::string scene_text(const Scene& scene, int origin, const TextStyle& style) {
  const TextGrid grid = lay_out(scene);
  const std::vector<std::size_t> widths = column_widths(scene, grid, origin);
  std::size_t margin = 0;
  for (const Band band : scene.rows) margin = std::max(margin, band_label(band, origin).size());
  std::string text =
      style.paint(Ink::faint, column_labels(scene, widths, margin + 1, origin)) + "\n";
  for (std::size_t row = 0; row < grid.size(); ++row) {
    text +=
        style.paint(Ink::faint, right_aligned(band_label(scene.rows[row], origin), margin)) + " ";
    for (std::size_t col = 0; col < widths.size(); ++col) {
      const TextCell& cell = grid[row][col];
      text += cell.before + style.paint(cell.ink, right_aligned(cell.text, widths[col]));
    }
    if (grid[row].back().before != ' ') text += grid[row].back().before;
    text += '\n';
  }
  return text;
}

Message FrameWriter::legend(const Scene& scene) {
  std::vector<Message> entries;
  for (const Sprite& sprite : scene.sprites) {
    const Piece& piece = *sprite.piece;
    if (!explained_.insert(&piece).second) continue;
    entries.push_back((piece.glyph == ' ' ? "1-9" : std::string(1, piece.glyph)) + " = " +
                      Message(piece.name));
  }
  return join(entries, "; ");
}

std::string FrameWriter::narration(const Frame& frame, const TextStyle& style) {
  std::string text;
  for (const Event& event : frame.events) text += style.paragraph(event.text, "- ");
  if (frame.events_left_out > 0)
    text += style.paragraph(say::more_events(frame.events_left_out), "  ");
  if (const Message symbols = legend(frame.scene); !symbols.empty())
    text += style.paragraph(symbols, "  ", Ink::faint);
  if (const Message note = window_text(frame.scene, origin_); !note.empty())
    text += style.paragraph(note, "  ", Ink::faint);
  return text;
}

std::string FrameWriter::text(const Frame& frame) {
  constexpr std::size_t margins = 5;
  constexpr std::size_t narrowest_narration = 45;
  std::string text = style_.paint(Ink::bold, frame.heading);
  if (frame.rule > 0) text += style_.paint(Ink::faint, " (" + say::rule_number(frame.rule) + ")");
  const std::string board = scene_text(frame.scene, origin_, style_);
  const std::size_t taken = block_width(board) + margins;
  const bool is_beside = taken + narrowest_narration <= style_.width;
  const std::string told =
      narration(frame, {style_.lang, style_.colour, style_.width - (is_beside ? taken : 2)});
  text += "\n" + indented(is_beside ? side_by_side(board, told) : board + told, "  ");
  if (frame.answer.empty()) return text;
  return text + "\n" + style_.paint(Ink::bold, say::answer_label) + "\n" + frame.answer;
}

Message window_text(const Scene& scene, int origin) {
  const Rect view = scene.viewport();
  if (view == scene.board) return {};
  return say::window_note(view.top + origin, view.bottom + origin, view.left + origin,
                          view.right + origin, scene.board.height(), scene.board.width());
}

}  // namespace gridstep
