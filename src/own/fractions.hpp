// Compares outputs whose fractions may be a little off.
#pragma once

#include <set>
#include <string_view>

namespace gridstep {

inline constexpr double usual_tolerance = 1e-6;

/// Whether the two differ only in fractions, each by an absolute or relative error within
/// `tolerance`. Two whole numbers must be equal. With `forgives_rounding`, so is what the answer
/// has lost by showing only six digits, as C++'s cout does.
bool are_close(std::string_view output, std::string_view answer, double tolerance,
               bool forgives_rounding);

/// How a reference prints its fractions.
class FractionStyle {
 public:
  void learn_from(std::string_view answer);
  /// It has printed fractions, and not always with the same few decimals, which a statement would
  /// have asked for.
  bool calls_for_tolerance() const;

 private:
  std::set<int> decimals_;
};

}  // namespace gridstep
