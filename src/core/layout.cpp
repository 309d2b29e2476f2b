#include "core/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/messages.hpp"
#include "core/scanner.hpp"
#include "core/unicode.hpp"

namespace gridstep {
namespace {

Message describe_character(std::string_view text) {
  if (text.empty()) return say::end_of_input;
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return "UTF-16";
  const Character next = first_character(text);
  switch (next.code) {
    case ' ': return say::a_space;
    case '\t': return say::a_tab;
    case '\n': return say::a_line_feed;
    case '\r': return say::a_carriage_return;
    case 0xFEFF: return say::a_byte_order_mark;
    default: break;
  }
  if (next.valid && space_length(text) > 0) {
    return fmt::format("U+{:04X}", static_cast<unsigned>(next.code));
  }
  return "\"" + printable_line(text.substr(0, next.bytes)) + "\"";
}

}  // namespace

void require_exact_layout(std::string_view text, std::string_view exact) {
  if (text == exact) return;
  const std::string_view same(text.begin(), std::ranges::mismatch(text, exact).in1);
  const std::size_t line_start = same.rfind('\n') + 1;  // 0 on the first line
  const Position at{std::ranges::count(same, '\n') + 1,
                    static_cast<std::int64_t>(same.size() - line_start) + 1};
  throw ParseError(
      at, say::not_judge_layout(say::expected_found(describe_character(exact.substr(same.size())),
                                                    describe_character(text.substr(same.size())))));
}

}  // namespace gridstep
