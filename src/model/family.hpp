#pragma once

#include <functional>
#include <string_view>

#include "core/random.hpp"
#include "model/case.hpp"

namespace gridstep {

enum class Size {
  tiny,   ///< A few pieces and turns. Probes are drawn from these.
  small,  ///< Readable on a screen.
  large,  ///< Reaches some limit.
  max,    ///< Reaches every limit, and may take a right solution seconds.
};

/// A named way to make inputs.
struct Family {
  std::string_view name;
  Size size;
  int count;  ///< In a default check.
  std::function<CasePtr(Random&)> make;
};

}  // namespace gridstep
