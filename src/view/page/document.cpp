#include "view/page/document.hpp"

#include "embedded/page.hpp"
#include "view/page/messages.hpp"
#include "view/picture/seal.hpp"
#include "view/picture/svg.hpp"

namespace gridstep {
namespace {

std::string colour_variables(Theme theme) {
  std::string css = theme == Theme::dark ? "color-scheme:dark;" : "color-scheme:light;";
  for (std::size_t at = 0; at < swatches.size(); ++at) {
    css += "--" + std::string(swatches[at].name) + ":" +
           colour_code(static_cast<Paint>(at), theme) + ";";
  }
  return css;
}

std::string theme_css() {
  const std::string dark = "{" + colour_variables(Theme::dark) + "}";
  return ":root{" + colour_variables(Theme::light) + "}\n:root[data-theme=dark]" + dark +
         "\n@media (prefers-color-scheme:dark){:root:not([data-theme=light])" + dark + "}\n";
}

std::string theme_name(std::optional<Theme> theme) {
  if (!theme) return "auto";
  return *theme == Theme::dark ? "dark" : "light";
}

}  // namespace

std::string bilingual(const Message& text) {
  if (text.in(Lang::en) == text.in(Lang::ko)) return escaped(text.in(Lang::en));
  return element("span lang=en", escaped(text.in(Lang::en))) +
         element("span lang=ko", escaped(text.in(Lang::ko)));
}

std::string element(std::string_view opening, std::string_view content) {
  const std::string_view name = opening.substr(0, opening.find(' '));
  return std::string("<").append(opening).append(">").append(content).append("</").append(name) +
         ">";
}

std::string filled(std::string_view pattern, const std::map<std::string_view, std::string>& parts) {
  std::string html;
  for (std::size_t open = 0; (open = pattern.find("{{")) != std::string_view::npos;) {
    const std::size_t close = pattern.find("}}", open);
    html.append(pattern.substr(0, open)) += parts.at(pattern.substr(open + 2, close - open - 2));
    pattern.remove_prefix(close + 2);
  }
  return html.append(pattern);
}

std::string page_css() { return theme_css().append(embedded::page_css); }

std::string html_document(const Message& title, const std::string& body, const PageStyle& style) {
  const std::string script =
      std::string(embedded::picture_js).append(embedded::viewer_js).append(embedded::page_js);
  return sealed(filled(embedded::document_html, {{"lang", style.lang == Lang::ko ? "ko" : "en"},
                                                 {"theme", theme_name(style.theme)},
                                                 {"title", escaped(title.in(style.lang))},
                                                 {"style", element("style", page_css())},
                                                 {"heading", bilingual(title)},
                                                 {"switch_theme", bilingual(say::switch_theme)},
                                                 {"body", body},
                                                 {"script", element("script", script)},
                                                 {"seal", std::string(blank_seal)}}));
}

}  // namespace gridstep
