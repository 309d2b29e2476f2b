#include <gridstep/ball.hpp>
#include <gridstep/gridstep.hpp>
#include <gridstep/maze.hpp>
#include <gridstep/robots.hpp>
#include <iostream>

int main() {
  std::cout << gridstep::solve("ball", "2, 2, 0, 0, [[2, 1], [0, 1]]");

  gridstep::robots::Game game(gridstep::robots::parse("1 4\nI..R\n555\n"));
  while (!game.over()) game.step();
  std::cout << "caught on move " << game.state().moves_made << "\n";

  try {
    gridstep::maze::parse("4 1 x");
  } catch (const gridstep::InputError& error) {
    std::cout << "bad input at " << error.line() << ":" << error.column() << "\n";
  }
}
