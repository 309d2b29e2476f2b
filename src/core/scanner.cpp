#include "core/scanner.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/encoding.hpp"
#include "core/messages.hpp"
#include "core/unicode.hpp"

namespace gridstep {
namespace {

constexpr std::size_t longest_token = 96;

bool starts_with_blank(std::string_view text) {
  return text.empty() || line_end_length(text) > 0 || space_length(text) > 0;
}

bool starts_with_punctuation(std::string_view text) {
  return std::string_view(",;|`()[]{}").find(text[0]) != std::string_view::npos;
}

bool ends_token(std::string_view text) {
  return starts_with_blank(text) || starts_with_punctuation(text);
}

Message describe_token(std::string_view text) {
  if (text.empty()) return say::end_of_input;
  if (text.substr(0, longest_token).find('\0') != std::string_view::npos) return say::zero_bytes;
  if (line_end_length(text) > 0) return say::end_of_line;
  std::size_t length = first_character(text).bytes;
  while (!starts_with_punctuation(text) && length < longest_token &&
         !ends_token(text.substr(length))) {
    length += first_character(text.substr(length)).bytes;
  }
  return "\"" + shortened(printable_line(text.substr(0, length)), 32) + "\"";
}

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

Scanner::Scanner(Source source)
    : source_(decoded(std::move(source))), buffer_(std::make_unique_for_overwrite<Buffer>()) {}

void Scanner::refill(std::size_t wanted) {
  char* const text = buffer_->data() + slack;
  std::memmove(text, text + at_, end_ - at_);
  end_ -= at_;
  at_ = 0;
  while (end_ < wanted && !ended_) {
    const std::size_t count = source_({text + end_, buffer_size - end_});
    end_ += count;
    ended_ = count == 0;
  }
}

void Scanner::advance(std::size_t count, std::size_t line_feeds) {
  if (line_feeds == 0) return advance(count);
  const std::size_t last_line_feed = ahead(count).substr(0, count).rfind('\n');
  position_ = {position_.line + static_cast<std::int64_t>(line_feeds),
               static_cast<std::int64_t>(count - last_line_feed)};
  at_ += count;
}

void Scanner::advance_text(std::size_t count) {
  while (count > 0) {
    const std::string_view text = ahead();
    const std::size_t bytes = std::min(count, first_character(text).bytes);
    if (invisible_length(text) == 0) ++position_.column;
    at_ += bytes;
    count -= bytes;
  }
}

bool Scanner::take(std::string_view word) {
  if (!ahead(word.size()).starts_with(word)) return false;
  advance(word.size());
  return true;
}

void Scanner::skip_spaces() {
  for (int next = peek(); next != '\n' && (next <= ' ' || next >= 0x80); next = peek()) {
    if (next == ' ') {
      advance(1);
    } else if (const std::size_t length = space_length(ahead())) {
      advance_text(length);
    } else {
      return;
    }
  }
}

bool Scanner::take_line_end() {
  const int next = peek();
  if (next > ' ' && next < 0x80) return false;
  const std::size_t length = next == '\n' ? 1 : line_end_length(ahead());
  if (length == 0) return false;
  at_ += length;
  position_ = {position_.line + 1, 1};
  return true;
}

void Scanner::skip_blank() {
  skip_spaces();
  while (take_line_end()) skip_spaces();
}

void Scanner::skip_line() {
  while (!at_line_end()) advance_text(first_character(ahead()).bytes);
  take_line_end();
}

bool Scanner::at_line_end() { return peek() < 0 || line_end_length(ahead()) > 0; }

/// The length of the number that comes next, or 0 if no whole number does.
std::size_t Scanner::digits_ahead(std::size_t skipped, std::int64_t& value) {
  constexpr std::int64_t past_every_limit = std::int64_t{1} << 40;
  const std::string_view text = ahead(longest_token + 9).substr(skipped);
  std::size_t length = 0;
  while (length < std::min(text.size(), longest_token)) {
    if (is_digit(text[length])) {
      value = std::min(past_every_limit, value * 10 + (text[length++] - '0'));
    } else if (text[length] == ' ' || text[length] == '\n') {
      return length;
    } else if (const std::size_t hidden = invisible_length(text.substr(length))) {
      length += hidden;  // The user sees one number.
    } else {
      return ends_token(text.substr(length)) ? length : 0;
    }
  }
  return length == text.size() ? length : 0;
}

int Scanner::number(const Field& field) {
  // The usual number: at most one space before it, and a space or a line feed after.
  constexpr std::size_t longest = 10;
  const std::string_view text = ahead(longest + 1);
  if (text.size() <= longest) return any_number(field);
  const std::size_t first = text[0] == ' ' ? 1 : 0;
  std::size_t end = first;
  std::int64_t value = 0;
  for (; end < longest && is_digit(text[end]); ++end) value = value * 10 + (text[end] - '0');
  const bool is_usual =
      end > first && (text[end] == ' ' || text[end] == '\n') && field.allows(value);
  if (!is_usual) return any_number(field);
  advance(end);
  return static_cast<int>(value);
}

int Scanner::any_number(const Field& field) {
  if (const std::optional<int> value = try_number(field.min, field.max)) return *value;
  expected(say::whole_number(field.name, field.min, field.max));
}

std::optional<int> Scanner::try_number(int min, int max) {
  skip_spaces();
  const std::size_t minus = min < 0 && peek() == '-' ? 1 : 0;
  std::int64_t value = 0;
  const std::size_t length = digits_ahead(minus, value);
  if (minus > 0) value = -value;
  if (length == 0 || value < min || value > max) return std::nullopt;
  advance_text(minus + length);
  return static_cast<int>(value);
}

void Scanner::end_line(const Phrase& after) {
  const std::string_view text = ahead();
  if (text.size() > 1 && text[0] == '\n' && static_cast<signed char>(text[1]) > ' ') {
    ++at_;
    position_ = {position_.line + 1, 1};
    return;
  }
  skip_spaces();
  if (!take_line_end() && peek() >= 0) expected(say::end_of_line_after(after));
  skip_blank();
}

void Scanner::end_input(const Phrase& after) {
  skip_blank();
  while (take("`") || take("~")) skip_blank();
  if (peek() >= 0) expected(say::end_of_input_after(after));
}

void Scanner::expected(const Message& what) {
  throw ParseError(position_, say::expected_found(what, describe_token(ahead(longest_token + 8))));
}

void require_exact_text(std::string_view text, std::string_view exact) {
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
