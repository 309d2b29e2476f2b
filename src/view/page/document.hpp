// The frame of every page: one file that works offline, in both languages and both themes.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/message.hpp"
#include "view/picture/paint.hpp"

namespace gridstep {

struct PageStyle {
  Lang lang = Lang::en;        ///< The one that shows first.
  std::optional<Theme> theme;  ///< If not given, the reader's.
};

/// The message as HTML, in both languages. The page shows one.
std::string bilingual(const Message& text);

/// `opening` is the name and any attributes, as in "p class=note". Both arguments are HTML.
std::string element(std::string_view opening, std::string_view content);

/// An element that holds a message.
inline std::string said(std::string_view opening, const Message& text) {
  return element(opening, bilingual(text));
}

/// `pattern` with HTML in place of each {{name}}. What is put in is not searched again.
std::string filled(std::string_view pattern, const std::map<std::string_view, std::string>& parts);

/// With the colours of both themes.
std::string page_css();

std::string html_document(const Message& title, const std::string& body, const PageStyle& style);

}  // namespace gridstep
