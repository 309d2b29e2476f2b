#include "view/page/viewer.hpp"

#include <fmt/format.h>

#include "embedded/page.hpp"
#include "view/page/messages.hpp"
#include "view/picture/board.hpp"
#include "view/picture/icons.hpp"
#include "view/picture/svg_canvas.hpp"
#include "view/text/messages.hpp"

namespace gridstep {
namespace {

struct Button {
  std::string_view action;
  Phrase name;
  std::string_view path;
};

constexpr std::array buttons{Button{"first", say::go_first, "M5 5h3v14H5zM19 5v14L9 12z"},
                             Button{"turnBack", say::turn_back, "M12 6v12L3 12zM21 6v12l-9-6z"},
                             Button{"back", say::phase_back, "M15 5l-7 7 7 7 2-2-5-5 5-5z"},
                             Button{"play", say::play_or_pause, "M8 5v14l11-7z"},
                             Button{"forward", say::phase_forward, "M9 5l7 7-7 7-2-2 5-5-5-5z"},
                             Button{"turnForward", say::turn_forward, "M12 6v12l9-6zM3 6v12l9-6z"},
                             Button{"last", say::go_last, "M16 5h3v14h-3zM5 5v14l10-7z"}};

std::string buttons_html() {
  std::string html;
  for (const Button& button : buttons) {
    html += fmt::format(
        R"(<button data-action="{}"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/>)"
        R"(</svg><span class="tip">{}</span></button>)",
        button.action, button.path, bilingual(button.name));
  }
  return html;
}

std::string legend_html(const Replay& replay) {
  constexpr double size = 24;
  std::string html;
  for (const Sprite& sprite : replay.legend()) {
    SvgCanvas canvas;
    canvas.stamp({icon_of(sprite, size), {size / 2, size / 2}, size});
    html += element("li", canvas.element({size, size}, "") + bilingual(sprite.piece->name));
  }
  return html;
}

/// Explains the marks that the scrubber has.
std::string marks_html(const Replay& replay) {
  std::string html;
  for (const auto& [milestone, text] :
       {std::pair(Milestone::explosion, say::explosion_mark),
        std::pair(Milestone::escape, say::escape_mark), std::pair(Milestone::end, say::end_mark)}) {
    if (std::ranges::count(replay.frames, milestone, &Frame::milestone) == 0) continue;
    html += element(
        "li", fmt::format(R"(<i class="mark {}"></i>)", name_of(milestone)) + bilingual(text));
  }
  return html.empty() ? "" : element("li class=note", bilingual(say::marks_label)) + html;
}

/// The script shows the one in force.
std::string rule_cards(const Statement& statement) {
  std::string html;
  for (std::size_t at = 0; at < statement.rules.size(); ++at) {
    html += element("div class=rule hidden", element("h4", bilingual(say::rule_in_force(at + 1))) +
                                                 element("p", bilingual(statement.rules[at])));
  }
  return html;
}

}  // namespace

std::string viewer_html(const Replay& replay, const std::string& id, std::size_t step) {
  return filled(embedded::viewer_html, {{"id", id},
                                        {"step", std::to_string(step)},
                                        {"step_label", bilingual(say::step_label)},
                                        {"speed_label", bilingual(say::speed_label)},
                                        {"link_label", bilingual(say::link_label)},
                                        {"answer_label", bilingual(say::answer_label)},
                                        {"keys_help", bilingual(say::keys_help)},
                                        {"needs_script", bilingual(say::needs_script)},
                                        {"buttons", buttons_html()},
                                        {"legend", legend_html(replay)},
                                        {"marks", marks_html(replay)},
                                        {"rules", rule_cards(replay.problem->statement)},
                                        {"data", replay_data(replay)}});
}

std::string board_html(const Frame& frame, int origin) {
  const Layout layout(frame.scene, origin);
  SvgCanvas canvas;
  draw_board(canvas, frame.scene, layout);
  return canvas.element(layout.size, frame.heading.in(Lang::en));
}

std::string replay_page(const Replay& replay, const PageStyle& style) {
  const Statement statement = replay.problem->statement;
  std::string rules;
  for (const Phrase& rule : statement.rules) rules += element("li", bilingual(rule));
  const std::string about = element("summary", bilingual(say::all_rules)) +
                            element("p", bilingual(statement.setting)) + element("ol", rules) +
                            element("p class=note", bilingual(statement.source));
  return html_document(statement.title,
                       viewer_html(replay, "replay", 0) + element("details", about), style);
}

}  // namespace gridstep
