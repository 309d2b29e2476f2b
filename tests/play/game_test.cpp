#include <gmock/gmock.h>

#include "core/unicode.hpp"
#include "native/play/deal.hpp"
#include "native/play/history.hpp"
#include "native/play/screen.hpp"
#include "support/helpers.hpp"

namespace gridstep::play {
namespace {

TEST(Deal, GivesALegalGameThatItsMovesWin) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    for (const Deal& deal : {Deal{.seed = seed}, Deal{5, 5, 2, seed}, Deal{20, 30, 41, seed}}) {
      const robots::Input game = deal_game(deal);
      EXPECT_TRUE(robots::is_legal(game));
      EXPECT_EQ(game.robots.size(), deal.robots);
      EXPECT_TRUE(is_won(robots::solve(game)));
    }
  }
  EXPECT_EQ(deal_game({100, 100, 444}).robots.size(), 444);
  EXPECT_THROW(deal_game({5, 5, 24}), Failure);
}

TEST(History, KeepsTheMovesToRedoUntilAnotherIsMade) {
  History game(robots::parse("1 9\nI.......R\n565\n"));
  game.redo();
  game.move('6');
  EXPECT_EQ(game.moves_to_redo(), 1);
  game.undo();
  game.move('4');  // Off the board.
  EXPECT_EQ(game.moves_to_redo(), 2);
  game.move('5');
  EXPECT_EQ(game.moves_to_redo(), 0);
  EXPECT_EQ(game.judge_input(), "1 9\nI.......R\n55\n");
}

TEST(History, KnowsWhichMovesAreDeadly) {
  const History game(robots::parse("1 5\n.I.R.\n4\n"));
  EXPECT_TRUE(game.is_deadly('6'));
  EXPECT_FALSE(game.is_deadly('5'));
  EXPECT_FALSE(game.is_deadly('9'));
}

TEST(Screen, FitsEveryHeightAndKeepsThePlayerInView) {
  const History game(deal_game({100, 100, 50}));
  for (int height = 1; height < 60; ++height) {
    for (const std::size_t width : {10, 40, 80, 400}) {
      const std::string text = screen_text(game, {}, {Lang::en, false, width}, height);
      EXPECT_LE(std::ssize(split_lines(text)), height);
      const bool has_room = width >= 40 && height >= 14;
      EXPECT_TRUE(!has_room || text.find("  I") != std::string::npos) << text;
    }
  }
}

}  // namespace
}  // namespace gridstep::play
