#include "native/runner/source.hpp"

#include <array>

#include "core/encoding.hpp"
#include "core/messages.hpp"
#include "core/unicode.hpp"
#include "native/runner/messages.hpp"

namespace gridstep {
namespace {

/// Editors in Korea save a source in one of three encodings, and only UTF-16 has a mark.
const char* encoding_of_source(std::string_view bytes) {
  if (const char* const marked = marked_encoding(bytes)) return marked;
  return decode(bytes, "UTF-8").bytes_used == bytes.size() ? "UTF-8" : "CP949";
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

SourceText read_source(const Path& path) {
  constexpr std::size_t most_megabytes = 4;
  const std::string bytes = read_file(path, (most_megabytes << 20) + 1);
  if (bytes.size() > most_megabytes << 20)
    throw Failure(say::source_too_large(shown(path), most_megabytes));
  auto [text, bytes_used] = decode(bytes, encoding_of_source(bytes));
  // Stray bytes in a comment trouble few toolchains, so they get such a file as it is.
  if (bytes_used < bytes.size()) text = bytes;
  if (text.substr(0, line_start_bytes).find('\0') != std::string::npos)
    throw Failure(say::source_has(shown(path), say::zero_bytes));
  const bool is_recoded = text != bytes;
  return {text.substr(text.starts_with("\uFEFF") ? 3 : 0), is_recoded};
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

bool has_tokens(std::string_view code, std::initializer_list<std::string_view> wanted) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  return !std::ranges::search(tokens, wanted).empty();
}

std::optional<int> line_that_opens_a_file(std::string_view source, std::string_view code,
                                          FileName name) {
  constexpr std::array<std::string_view, 12> openers{
      "open",         "fopen",           "freopen",    "ifstream",        "ofstream",
      "File",         "FileReader",      "FileWriter", "FileInputStream", "FileOutputStream",
      "readFileSync", "createReadStream"};
  const std::vector<std::string_view> lines = split_lines(code);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::vector<std::string_view> tokens = tokens_of(lines[at]);
    const std::string_view whole = source.substr(lines[at].data() - code.data(), lines[at].size());
    const auto opener = std::ranges::find_first_of(tokens, openers);
    // The name is the first argument.
    const auto end =
        std::find_if(opener, tokens.end(), [](auto token) { return token == "," || token == ")"; });
    const bool has_name =
        std::any_of(opener, end, [](auto token) { return token == "\"" || token == "'"; });
    const auto has = [whole](std::string_view text) {
      return whole.find(text) != std::string_view::npos;
    };
    const bool is_input_txt =
        has("\"input.txt") || has("'input.txt") || has("\"./input.txt") || has("'./input.txt");
    if (has_name && !has("/dev/") && is_input_txt == (name == FileName::input_txt))
      return static_cast<int>(at) + 1;
  }
  return std::nullopt;
}

}  // namespace gridstep
