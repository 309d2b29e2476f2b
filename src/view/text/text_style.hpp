// The small parts of which all terminal output is made.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"

namespace gridstep {

enum class Ink { plain, bold, faint, red, green, yellow, blue, magenta, cyan };

struct TextStyle {
  Lang lang = Lang::en;
  bool colour = false;
  std::size_t width = 100;

  std::string paint(Ink ink, const Message& text) const;
  /// Wrapped to the width. The first line starts with `lead`, the others with as many spaces.
  std::string paragraph(const Message& text, std::string_view lead = "",
                        Ink ink = Ink::plain) const;
  /// Aligned columns. The last one is wrapped.
  std::string table(const std::vector<std::vector<Message>>& rows, std::string_view indent) const;
};

/// The columns that the widest line takes, with or without colour.
std::size_t block_width(std::string_view lines);
std::string side_by_side(std::string_view left, std::string_view right);
/// Side by side, as many as fit the width, and the rest below.
std::string flowed(const std::vector<std::string>& blocks, std::size_t width);
std::string indented(std::string_view lines, std::string_view indent);

}  // namespace gridstep
