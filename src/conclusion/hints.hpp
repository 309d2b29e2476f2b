// Advice on slips that break no rule of the problem. Every hint is made here.
#pragma once

#include "conclusion/evidence.hpp"

namespace gridstep {

struct Hint {
  std::string_view id;
  Message text;
};

std::vector<Hint> hints_from(const Evidence& evidence);

}  // namespace gridstep
