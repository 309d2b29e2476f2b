#include "rules.hpp"

namespace gridstep::snail {

Definition definition() {
  return {.statement = say::statement,
          .format = format_text,
          .start = start_game<Snail>,
          .mistakes = mistakes};
}

}  // namespace gridstep::snail
