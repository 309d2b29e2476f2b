#include "native/runner/source.hpp"

#include "core/unicode.hpp"
#include "native/runner/languages.hpp"

namespace gridstep {
namespace {

std::vector<std::string> included_names(std::string_view source) {
  std::vector<std::string> names;
  for (const std::string_view line : split_lines(source)) {
    const std::string code = without_spaces(line);
    constexpr std::string_view include = "#include";
    if (code.starts_with(include) && code.size() > include.size())
      names.push_back(code.substr(
          include.size() + 1, code.find_first_of("\">", include.size() + 1) - include.size() - 1));
  }
  return names;
}

/// Names of files that the source may mean.
std::vector<std::string> names_used(const std::string& source, Dialect dialect) {
  if (is_c_or_cpp(dialect)) return included_names(source);
  const std::vector<Token> tokens = tokens_of(source, dialect);
  std::vector<std::string> names;
  bool is_in_import = false;
  for (const Token& token : tokens) {
    const std::string word(token.text);
    if (token.starts_line) is_in_import = is_among(word, "import from");
    if (dialect == Dialect::python && is_in_import) names.push_back(word + ".py");
    if (dialect == Dialect::java && word[0] >= 'A' && word[0] <= 'Z' &&
        std::ranges::count(names, word + ".java") == 0 && !has_tokens(tokens, {"class", word}))
      names.push_back(word + ".java");
    if (dialect == Dialect::javascript && token.kind == Token::Kind::string &&
        word.substr(1).starts_with("./")) {
      const std::string name = word.substr(3, word.size() - 4);
      names.push_back(language_of(name) == nullptr ? name + ".js" : name);
    }
  }
  return names;
}

}  // namespace

std::vector<Path> companions_of(const Path& source) {
  const Language* const language = language_of(source);
  if (language == nullptr) return {};
  const Path folder = source.parent_path();
  std::vector<Path> found{source.filename()};
  for (std::size_t at = 0; at < found.size(); ++at) {
    for (const std::string& name :
         names_used(read_source(folder / found[at]).text, language->dialect)) {
      const Path path = (found[at].parent_path() / name).lexically_normal();
      std::error_code ignored;
      if (!path.empty() && path.is_relative() && *path.begin() != ".." &&
          std::ranges::count(found, path) == 0 &&
          std::filesystem::is_regular_file(folder / path, ignored))
        found.push_back(path);
    }
  }
  return {found.begin() + 1, found.end()};
}

}  // namespace gridstep
