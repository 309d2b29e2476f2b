#include "native/play/screen.hpp"

#include "core/unicode.hpp"
#include "native/play/messages.hpp"
#include "problems/robots/rules.hpp"
#include "view/text/writers.hpp"

namespace gridstep::play {
namespace {

Message standing_text(const History& game) {
  const robots::State& state = game.state();
  if (state.lost) return say::lost(state.moves_made);
  if (is_won(state)) return say::won(state.moves_made);
  if (game.is_over()) return say::out_of_moves(History::most_moves);
  if (state.robots.size() == 1) return say::lone_robot;
  if (game.just_exploded() > 0) return say::exploded(game.just_exploded());
  return game.moves_to_redo() > 0 ? say::moves_to_redo(game.moves_to_redo()) : Message(say::goal);
}

constexpr Piece deadly_piece{"deadly", Shape::cross, Tint::orange, '!', say::deadly};

Scene scene_of(const History& game, const Extras& extras, const Window& window) {
  const robots::State& state = game.state();
  Scene scene = windowed_scene(game.board(), window, state.player);
  // The keys must not shift the columns, so a cell shows only the last of its pieces.
  const auto add = [&scene](const Piece& piece, Cell cell) {
    if (!scene.viewport().contains(cell)) return;
    std::erase_if(scene.sprites, [cell](const Sprite& sprite) { return sprite.at == cell; });
    scene.add({{}, &piece, cell, cell});
  };
  for (const Cell blast : game.now().blasts) add(robots::say::explosion_piece, blast);
  for (char key = '1'; extras.marks_deadly && key <= '9'; ++key) {
    if (game.is_deadly(key)) add(deadly_piece, state.player + robots::key_offset(key));
  }
  for (const Cell robot : state.robots) add(robots::say::robot_piece, robot);
  add(state.lost ? robots::say::capture_piece : robots::say::player_piece, state.player);
  return scene;
}

/// The letters and the digits, each laid out as the moves that they make.
std::string keypads(const History& game, const Extras& extras, const TextStyle& style) {
  std::string text;
  for (const char first : {'7', '4', '1'}) {
    std::string letters;
    std::string digits;
    for (char key = first; key < first + 3; ++key) {
      const bool is_marked = extras.marks_deadly && game.is_deadly(key);
      const auto shown = [&](char name) {
        return style.paint(is_marked ? Ink::yellow : Ink::bold,
                           std::string{name, is_marked ? '!' : ' '});
      };
      letters += shown(move_letters[key - '1']);
      digits += shown(key);
    }
    text.append(letters).append("  ").append(digits) += '\n';
  }
  return text;
}

std::string key_help(const TextStyle& style, std::size_t width) {
  std::string lines;
  std::string line;
  for (const auto& [key, what] : {std::pair("u", say::undo_key), std::pair("Tab", say::redo_key),
                                  std::pair("r", say::restart_key), std::pair("n", say::new_key),
                                  std::pair("m", say::mark_key), std::pair("f", say::save_key),
                                  std::pair("Esc", say::quit_key)}) {
    const std::string entry = style.paint(Ink::bold, key) + " " + std::string(what.in(style.lang));
    if (!line.empty() && block_width(line + entry) > width) lines += std::exchange(line, "") + "\n";
    line += entry + "   ";
  }
  return lines + line + "\n";
}

Ink ink_of(const History& game) {
  if (is_won(game.state())) return Ink::green;
  return game.is_over() ? Ink::red : Ink::plain;
}

}  // namespace

std::string screen_text(const History& game, const Extras& extras, const TextStyle& style,
                        int height) {
  constexpr std::size_t keypads_width = 17;
  constexpr std::size_t narrowest = 40;
  constexpr int status_lines = 2;
  if (style.width < narrowest) return style.paint(Ink::plain, say::too_small);
  const std::string keys =
      side_by_side(keypads(game, extras, style), key_help(style, style.width - keypads_width));
  const int rows = height - 2 - status_lines - static_cast<int>(split_lines(keys).size());
  if (rows < 3) return style.paint(Ink::plain, say::too_small);

  const robots::State& state = game.state();
  const std::string title =
      style.paint(Ink::bold, say::standing(state.moves_made, state.robots.size())) + "   " +
      style.paint(Ink::faint, robots::say::statement.title +
                                  (extras.seed ? " · " + say::seed(*extras.seed) : Message()));
  const Scene scene = scene_of(game, extras, {rows, (static_cast<int>(style.width) - 5) / 3, {}});
  std::string status = extras.notice.empty()
                           ? style.paragraph(standing_text(game), "", ink_of(game))
                           : style.paragraph(extras.notice, "", Ink::yellow);
  // The keys hold still, however long the sentence is.
  if (split_lines(status).size() < status_lines) {
    status += style.paint(Ink::faint, window_text(scene, 1)) + "\n";
  }
  return title + "\n" + scene_text(scene, 1, style) + status + keys;
}

}  // namespace gridstep::play
