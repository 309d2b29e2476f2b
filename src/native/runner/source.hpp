// The little that must be known of a source file in order to run it.
#pragma once

#include <optional>
#include <string>

#include "engine/model/problem.hpp"
#include "engine/source/tokens.hpp"
#include "native/system/files.hpp"

namespace gridstep {

struct SourceText {
  std::string text;  ///< In UTF-8, without a byte order mark. No character of it is changed.
  bool is_recoded;   ///< The file is in UTF-16 or CP949.
};

SourceText read_source(const Path& path);

bool defines_function(Tokens tokens, const Signature& signature);

/// The top-level public class, which javac wants the file to be named after.
std::optional<std::string> public_class(Tokens tokens);

enum class FileName { input_txt, other };

/// The first line that opens a file by such a name, from 1.
std::optional<int> line_that_opens_a_file(std::string_view source, Dialect dialect, FileName name);

}  // namespace gridstep
