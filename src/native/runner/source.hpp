// The little that must be known of a source file in order to run it.
#pragma once

#include <optional>
#include <string>

#include "engine/model/problem.hpp"
#include "native/system/files.hpp"

namespace gridstep {

struct SourceText {
  std::string text;  ///< In UTF-8, without a byte order mark. No character of it is changed.
  bool is_recoded;   ///< The file is in UTF-16 or CP949.
};

SourceText read_source(const Path& path);

/// Blanks out comments and the insides of strings, and keeps every other byte in its place.
std::string code_only(std::string_view source, bool hash_comments);

/// Names, and other characters one by one.
std::vector<std::string_view> tokens_of(std::string_view code);

/// Whether `wanted` stand one after another in `code`.
bool has_tokens(std::string_view code, std::initializer_list<std::string_view> wanted);

bool defines_function(std::string_view code, const Signature& signature);

/// The top-level public class, which javac wants the file to be named after.
std::optional<std::string> public_class(std::string_view code);

enum class FileName { input_txt, other };

/// The first line that opens a file by such a name, from 1.
std::optional<int> line_that_opens_a_file(std::string_view source, std::string_view code,
                                          FileName name);

}  // namespace gridstep
