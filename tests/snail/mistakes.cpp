#include "rules.hpp"

namespace gridstep::snail {
namespace {

struct LeavesStay : Snail {
  using Snail::Snail;
  int eat() override {
    eaten += garden[at];
    return garden[at];
  }
};

}  // namespace

std::vector<KnownMistake> mistakes() {
  return {{say::wrong_tie, wrong_tie_breaks(say::neighbour_keys)},
          {say::leaves_stay, {playing<LeavesStay>()}}};
}

}  // namespace gridstep::snail
