#include "own/fractions.hpp"

#include <charconv>
#include <cmath>

#include "core/unicode.hpp"
#include "engine/model/compare.hpp"
#include "kit/format.hpp"

namespace gridstep {
namespace {

constexpr int decimals_of_usual_tolerance = 6;
constexpr int digits_of_cout = 6;

std::optional<double> real_in(std::string_view word) {
  double value = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, value);
  if (error != std::errc() || stop != end || !is_digit(word.back())) return std::nullopt;
  return value;
}

/// "1e5" is more often a word, or a number in hexadecimal. Programs write "1e+05".
bool is_fraction(std::string_view word) {
  return word.find_first_of(".+-", 1) != std::string_view::npos && real_in(word);
}

/// Half a unit of the sixth digit, if the number shows no more.
double rounding_of(std::string_view word, double value) {
  const std::string_view mantissa = word.substr(0, word.find_first_of("eE"));
  const std::string_view digits =
      mantissa.substr(std::min(mantissa.size(), mantissa.find_first_of("123456789")));
  // cout leaves out zeros at the end, so a shorter one may have been rounded too.
  if (value == 0 || std::ranges::count_if(digits, is_digit) > digits_of_cout) return 0;
  return std::pow(10, std::floor(std::log10(std::abs(value))) + 1 - digits_of_cout) / 2;
}

bool are_close_words(std::string_view actual, std::string_view expected, double tolerance,
                     bool forgives_rounding) {
  if (actual == expected) return true;
  const std::optional<double> got = real_in(actual);
  const std::optional<double> wanted = real_in(expected);
  if (!got || !wanted || !(is_fraction(expected) || is_fraction(actual))) return false;
  // An error of exactly the tolerance is within it, though a double may hold it as a little more.
  constexpr double slack = 1.001;
  return std::abs(*got - *wanted) <=
         slack * std::max(tolerance * std::max(1.0, std::abs(*wanted)),
                          forgives_rounding ? rounding_of(expected, *wanted) : 0);
}

}  // namespace

bool are_close(std::string_view output, std::string_view answer, double tolerance,
               bool forgives_rounding) {
  return std::ranges::equal(output_lines(output), output_lines(answer),
                            [=](std::string_view actual, std::string_view expected) {
                              return std::ranges::equal(
                                  split(actual, ' '), split(expected, ' '),
                                  [=](std::string_view one, std::string_view other) {
                                    return are_close_words(one, other, tolerance,
                                                           forgives_rounding);
                                  });
                            });
}

void FractionStyle::learn_from(std::string_view answer) {
  for (const std::string_view line : output_lines(answer)) {
    for (const std::string_view word : split(line, ' ')) {
      if (!is_fraction(word)) continue;
      const bool has_exponent = word.find_first_of("eE") != std::string_view::npos;
      decimals_.insert(has_exponent ? decimals_of_usual_tolerance : decimals_of(word));
    }
  }
}

bool FractionStyle::calls_for_tolerance() const {
  return decimals_.size() > 1 ||
         (decimals_.size() == 1 && *decimals_.begin() >= decimals_of_usual_tolerance);
}

}  // namespace gridstep
