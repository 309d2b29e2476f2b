#include "kit/format.hpp"

#include <charconv>

namespace gridstep {
namespace {

/// Whether `number` bounds the rows (axis 0) or the columns (axis 1) of a grid or a cell.
bool bounds_axis(const Format& format, Place number, std::size_t axis) {
  if (format.board) return format.board->at(axis) == number;
  return std::ranges::any_of(format.sections, [=](const Section& section) {
    if (section.shape == Section::Shape::grid)
      return (axis == 0 ? section.count.high : section.cols).name() == number;
    return std::ranges::any_of(section.columns, [=](const Column& column) {
      return column.kind == Column::Kind::cell && column.ranges[axis].high.first_number() == number;
    });
  });
}

}  // namespace

int decimals_of(std::string_view number) {
  const std::size_t point = number.find('.');
  return point == std::string_view::npos ? 0 : static_cast<int>(number.size() - point - 1);
}

std::optional<Value> value_in(std::string_view word, int decimals) {
  const int own = decimals_of(word);
  if (word.empty() || own > decimals || word.back() < '0' || word.back() > '9') return std::nullopt;
  std::string digits = std::string(word) + std::string(decimals - own, '0');
  if (own > 0) digits.erase(digits.find('.'), 1);
  Value value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error != std::errc() || stop != end || value < -largest_value) return std::nullopt;
  return value;
}

std::string number_text(Value value, int decimals) {
  if (decimals == 0) return std::to_string(value);
  std::string digits = std::to_string(std::abs(value));
  digits.insert(0, std::max<std::ptrdiff_t>(0, decimals + 1 - std::ssize(digits)), '0');
  return (value < 0 ? "-" : "") + digits.insert(digits.size() - decimals, ".");
}

std::optional<Place> Formula::name() const {
  const bool is_plain = sums.size() == 1 && sums[0].size() == 1 && sums[0][0].factor == 1 &&
                        sums[0][0].numbers.size() == 1;
  return is_plain ? first_number() : std::nullopt;
}

std::optional<Place> Formula::first_number() const {
  if (sums.empty() || sums[0][0].numbers.empty()) return std::nullopt;
  return sums[0][0].numbers[0];
}

std::optional<int> Format::find_section(std::string_view name) const {
  const auto found = std::ranges::find(sections, name, &Section::name);
  if (name.empty() || found == sections.end()) return std::nullopt;
  return static_cast<int>(found - sections.begin());
}

std::optional<Place> Format::find_value(std::string_view name) const {
  for (int at = 0; at < std::ssize(sections); ++at) {
    if (sections[at].shape != Section::Shape::single) continue;
    for (const Column& column : sections[at].columns) {
      if (column.name == name) return Place{at, column.offset};
    }
  }
  return std::nullopt;
}

std::optional<int> Format::tail_of(int section) const {
  const int next = section + 1;
  if (next == std::ssize(sections) || sections[next].shape != Section::Shape::tail)
    return std::nullopt;
  return next;
}

std::vector<int> Format::grids() const {
  std::vector<int> all;
  for (int index = 0; index < std::ssize(sections); ++index) {
    if (sections[index].shape == Section::Shape::grid) all.push_back(index);
  }
  return all;
}

std::optional<int> Format::first_grid() const {
  const auto found = std::ranges::find(sections, Section::Shape::grid, &Section::shape);
  if (found == sections.end()) return std::nullopt;
  return static_cast<int>(found - sections.begin());
}

bool Format::is_count(Place number) const {
  return std::ranges::any_of(sections, [number](const Section& section) {
    return section.is_list() && section.counter() == number;
  });
}

bool Format::bounds_a_list(Place number) const {
  return std::ranges::any_of(sections, [number](const Section& section) {
    const auto is_bound = [number](const Column& column) {
      return column.kind == Column::Kind::number && column.ranges[0].high.first_number() == number;
    };
    const Formula& count = section.count.high;
    return section.is_list() && ((count.first_number() == number && !section.counter()) ||
                                 std::ranges::any_of(section.columns, is_bound));
  });
}

bool Format::gives_rows(Place number) const { return bounds_axis(*this, number, 0); }
bool Format::gives_cols(Place number) const { return bounds_axis(*this, number, 1); }

}  // namespace gridstep
