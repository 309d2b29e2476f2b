#include "runner/source.hpp"

#include <iconv.h>

#include <array>

#include "core/encoding.hpp"
#include "core/unicode.hpp"
#include "runner/messages.hpp"

namespace gridstep {
namespace {

bool is_utf8(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(first_character(text).bytes)) {
    if (!first_character(text).valid) return false;
  }
  return true;
}

/// What is not CP949 either becomes "?". It can only be in a comment or a string.
std::string from_cp949(std::string text) {
  iconv_t converter = iconv_open("UTF-8", "CP949");
  const bool can_convert = reinterpret_cast<std::intptr_t>(converter) != -1;
  std::string converted(3 * text.size(), 0);
  char* from = text.data();
  char* to = converted.data();
  std::size_t room = converted.size();
  for (std::size_t left = text.size(); left > 0;) {
    if (can_convert) iconv(converter, &from, &left, &to, &room);
    if (left == 0) break;
    *to++ = static_cast<unsigned char>(*from) < 0x80 ? *from : '?';
    ++from, --left, --room;
  }
  if (can_convert) iconv_close(converter);
  converted.resize(converted.size() - room);
  return converted;
}

/// Python would decode the converted text again by a line such as "# coding: cp949".
void void_coding_line(std::string& text) {
  const std::size_t second_line_end = text.find('\n', text.find('\n') + 1);
  const std::size_t at = text.find("coding");
  if (at < second_line_end && text.rfind('#', at) != std::string::npos) text[at] = 'C';
}

struct Hidden {
  std::string_view opener;
  std::string_view closer;
  bool is_string;
};

/// What `rest` starts with, if that is a comment or a string.
std::optional<Hidden> hidden_at(std::string_view rest, bool hash_comments) {
  constexpr std::array strings{Hidden{R"(""")", R"(""")", true}, Hidden{"'''", "'''", true},
                               Hidden{"\"", "\"", true}, Hidden{"'", "'", true},
                               Hidden{"`", "`", true}};
  for (const Hidden& kind : strings) {
    if (rest.starts_with(kind.opener)) return kind;
  }
  if (rest.starts_with(hash_comments ? "#" : "//")) return Hidden{"", "\n", false};
  if (!hash_comments && rest.starts_with("/*")) return Hidden{"", "*/", false};
  return std::nullopt;
}

bool is_name_byte(char byte) {
  return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

}  // namespace

std::string read_source(const Path& path) {
  constexpr std::size_t largest_source = std::size_t{4} << 20;
  std::string text = read_all(decoded(file_source(path)), largest_source);
  if (text.size() == largest_source) throw Failure(say::source_too_large(shown(path)));
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (is_utf8(text)) return text;
  void_coding_line(text);
  return from_cp949(std::move(text));
}

std::string code_only(std::string_view source, bool hash_comments) {
  std::string code(source);
  for (std::size_t at = 0; at < source.size(); ++at) {
    const std::optional<Hidden> hidden = hidden_at(source.substr(at), hash_comments);
    if (!hidden) continue;
    const bool is_one_line = hidden->closer == "\"" || hidden->closer == "'";
    for (at += hidden->opener.size();
         at < source.size() && !source.substr(at).starts_with(hidden->closer); ++at) {
      if (is_one_line && source[at] == '\n') break;
      if (hidden->is_string && source[at] == '\\' && at + 1 < source.size()) code[at++] = ' ';
      if (source[at] != '\n') code[at] = ' ';
    }
    at += hidden->closer.size() - 1;
  }
  return code;
}

std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  while (!code.empty()) {
    const auto length =
        std::max<std::ptrdiff_t>(1, std::ranges::find_if_not(code, is_name_byte) - code.begin());
    if (static_cast<unsigned char>(code[0]) > ' ') tokens.push_back(code.substr(0, length));
    code.remove_prefix(length);
  }
  return tokens;
}

bool defines_function(std::string_view code, const Signature& signature) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  for (auto token = tokens.begin();
       (token = std::find(token, tokens.end(), signature.function)) != tokens.end();) {
    const auto closer = std::find(++token, tokens.end(), ")");
    if (token != tokens.end() && (*token == "(" || *token == "=") &&
        std::count(token, closer, ",") >= signature.integers)
      return true;
  }
  return false;
}

std::optional<std::string> public_class(std::string_view code) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  int depth = 0;
  bool is_public = false;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    depth += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
    is_public = depth == 0 && (is_public || token == "public");
    const bool declares =
        token == "class" || token == "interface" || token == "enum" || token == "record";
    if (is_public && declares && is_name_byte(tokens[at + 1][0]))
      return std::string(tokens[at + 1]);
  }
  return std::nullopt;
}

std::optional<int> line_that_opens_a_file(std::string_view source, std::string_view code) {
  constexpr std::array<std::string_view, 9> openers{
      "open",       "fopen",           "freopen",      "ifstream",        "File",
      "FileReader", "FileInputStream", "readFileSync", "createReadStream"};
  const std::vector<std::string_view> lines = split_lines(code);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::vector<std::string_view> tokens = tokens_of(lines[at]);
    const std::string_view whole = source.substr(lines[at].data() - code.data(), lines[at].size());
    const auto opener = std::ranges::find_first_of(tokens, openers);
    const auto is_quote = [](std::string_view token) { return token == "\"" || token == "'"; };
    const bool has_name = std::any_of(opener, std::find(opener, tokens.end(), ","), is_quote);
    if (has_name && whole.find("/dev/stdin") == std::string_view::npos)
      return static_cast<int>(at) + 1;
  }
  return std::nullopt;
}

}  // namespace gridstep
