#include "native/runner/like_a_judge.hpp"

#include <algorithm>
#include <array>

#include "check/error_text.hpp"
#include "core/unicode.hpp"
#include "native/runner/messages.hpp"
#include "os/traits.hpp"

namespace gridstep {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

/// "%5ld" becomes "%5lld".
std::string with_wide_formats(std::string text) {
  for (std::size_t at = 0; (at = text.find('%', at)) != std::string::npos;) {
    at = std::min(text.find_first_not_of("0123456789-+*.", at + 1), text.size() - 1);
    if (is_among(text.substr(at, 2), "ld li lo lu lx lX")) text.insert(at, "l");
    ++at;
  }
  return text;
}

/// 1L and 1UL, but not 1LL or 1.0L.
std::string with_wide_suffix(std::string number) {
  const std::size_t letter = number.find_first_of("lL");
  const bool is_fraction =
      number.find_first_of(in_lower_case(number).starts_with("0x") ? ".pP" : ".eE") !=
      std::string::npos;
  if (letter != std::string::npos && letter == number.find_last_of("lL") && !is_fraction)
    number.insert(letter, 1, number[letter]);
  return number;
}

/// Whether this `long` is the only one of its type, and that type an integer. Before a colon it is
/// a case of _Generic, where each type may stand once.
bool is_lone_long(Tokens tokens, std::size_t at) {
  const auto is_of_the_type = [](const Token& token) {
    return is_among(token.text, "const double int long signed unsigned volatile");
  };
  std::size_t first = at;
  std::size_t end = at + 1;
  while (first > 0 && !tokens[first].starts_line && is_of_the_type(tokens[first - 1])) --first;
  while (end < tokens.size() && !tokens[end].starts_line && is_of_the_type(tokens[end])) ++end;
  const auto widens = [](const Token& token) { return is_among(token.text, "double long"); };
  return std::ranges::count_if(tokens.subspan(first, end - first), widens) == 1 &&
         (end == tokens.size() || tokens[end].text != ":");
}

std::string widened(Tokens tokens, std::size_t at) {
  constexpr auto wider_names =
      std::to_array<Renaming>({{"LONG_MAX", "LLONG_MAX"},
                               {"LONG_MIN", "LLONG_MIN"},
                               {"ULONG_MAX", "ULLONG_MAX"},
                               {"__builtin_clzl", "__builtin_clzll"},
                               {"__builtin_ctzl", "__builtin_ctzll"},
                               {"__builtin_popcountl", "__builtin_popcountll"},
                               {"atol", "atoll"},
                               {"labs", "llabs"},
                               {"lround", "llround"},
                               {"stol", "stoll"},
                               {"stoul", "stoull"},
                               {"strtol", "strtoll"},
                               {"strtoul", "strtoull"}});
  const std::string text(tokens[at].text);
  if (tokens[at].kind == Token::Kind::string) return with_wide_formats(text);
  if (tokens[at].kind == Token::Kind::number) return with_wide_suffix(text);
  if (text == "long" && is_lone_long(tokens, at)) return "long long";
  const auto* const found = std::ranges::find(wider_names, text, &Renaming::first);
  return found == wider_names.end() ? text : std::string(found->second);
}

}  // namespace

std::string with_device_files(std::string source) {
  constexpr auto files = std::to_array<Renaming>(
      {{"/dev/std", "dev/std"}, {"/dev/null", "NUL"}, {"/proc/self/fd/5", "dev/setting"}});
  for (const auto& [device, file] : files) {
    for (std::size_t at = 0; (at = source.find(device, at + 1)) != std::string::npos;) {
      if (is_among(source.substr(at - 1, 1), "\" ' `")) source.replace(at, device.size(), file);
    }
  }
  return source;
}

std::string with_wide_long(std::string_view source, Dialect dialect) {
  const std::vector<Token> tokens = tokens_of(source, dialect);
  std::string text;
  const char* copied = source.data();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    text.append(copied, tokens[at].text.data()).append(widened(tokens, at));
    copied = tokens[at].text.data() + tokens[at].text.size();
  }
  return text.append(copied, source.data() + source.size());
}

std::optional<std::string> clash_of_longs(std::string_view source, std::string_view errors) {
  const std::string_view line = first_error(errors);
  if (line.empty() || with_wide_long(source, Dialect::cpp) == source) return std::nullopt;
  const std::string_view error = line.substr(line.find("error: "));
  if (!has_any(error, {"redefinition of", "cannot be overloaded", "ambiguating new"}) ||
      !has_any(error, {"long long"}))
    return std::nullopt;
  return std::string(error.substr(0, error.find('\r')));
}

std::optional<std::string> lacked_part_of_linux(std::string_view errors) {
  for (std::string header : {"sys/mman.h", "sys/resource.h", "sys/syscall.h", "sys/wait.h"}) {
    if (errors.find(header + ": No such file") != std::string::npos ||
        errors.find(header + "' file not found") != std::string::npos)
      return header;
  }
  for (std::string name : {"resource", "fcntl"}) {
    if (errors.find("No module named '" + name + "'") != std::string::npos) return name;
  }
  for (std::string name : {"fork", "pread", "SIGALRM", "PROT_READ"}) {
    if (errors.find("' has no attribute '" + name + "'") != std::string::npos) return name;
  }
  return std::nullopt;
}

void require_no_linux(std::string_view errors) {
  if (this_system.is_like_a_judge) return;
  if (const auto part = lacked_part_of_linux(errors)) throw Failure(say::only_on_linux(*part));
}

}  // namespace gridstep
