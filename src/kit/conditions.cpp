#include "kit/conditions.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace gridstep {
namespace {

using Rule = Condition::Kind;

/// One condition, with the table that it is about. `Values` is const for a check.
template <typename Values>
struct Subject {
  const Section& section;
  const Condition& condition;
  Values& table;

  const Column& column(std::size_t which) const {
    return section.columns[condition.columns[which]];
  }
  auto& at(int row, std::size_t which) const { return table.at(row, column(which).offset); }
  /// A tail's order holds within each of its lines.
  Value line_of(int row) const {
    return section.shape == Section::Shape::tail ? table.at(row, 0) : 0;
  }
  Rect area() const { return whole_grid(table.rows(), table.width); }

  /// The rows that have the condition's columns.
  std::vector<int> rows() const {
    std::vector<int> all;
    for (int row = 0; row < table.rows(); ++row) {
      const auto is_there = [&](int index) {
        return section.columns[index].is_in(&table.at(row, 0));
      };
      if (std::ranges::all_of(condition.columns, is_there)) all.push_back(row);
    }
    return all;
  }

  /// What must differ between rows. An edge is the same in either direction.
  std::vector<Value> key_of(int row) const {
    std::vector<Value> key;
    for (std::size_t which = 0; which < condition.columns.size(); ++which)
      std::copy_n(&at(row, which), column(which).width(), std::back_inserter(key));
    if (condition.kind == Rule::simple) std::ranges::sort(key);
    return key;
  }

  bool is_loop(int row) const { return condition.kind == Rule::simple && at(row, 0) == at(row, 1); }

  /// The loops, and the rows whose values an earlier row has too.
  std::vector<int> repeated_rows() const {
    std::set<std::vector<Value>> seen;
    std::vector<int> repeated;
    for (const int row : rows()) {
      if (is_loop(row) || !seen.insert(key_of(row)).second) repeated.push_back(row);
    }
    return repeated;
  }

  /// What a cell of the grid must hold, if the condition says.
  std::optional<Value> value_for(Cell cell) const {
    const Rect all = area();
    const bool is_on_border = !grown(all, -1).contains(cell);
    const bool is_an_end = cell == top_left(all) || cell == bottom_right(all);
    if (condition.kind == Rule::symmetric)
      return all.contains({cell.col, cell.row}) ? std::optional(table.at(cell.col, cell.row))
                                                : std::nullopt;
    const bool is_meant = (condition.kind == Rule::border && is_on_border) ||
                          (condition.kind == Rule::ends && is_an_end) ||
                          (condition.kind == Rule::diagonal && cell.row == cell.col);
    return is_meant ? std::optional(condition.value) : std::nullopt;
  }
};

bool are_in_order(Rule kind, Value a, Value b) {
  if (kind == Rule::differ) return a != b;
  return kind == Rule::less ? a < b : a <= b;
}

bool is_connected(const Subject<const Table>& edges, Span vertices) {
  if (vertices.width() > edges.table.rows()) return false;
  const Value count = vertices.width() + 1;
  std::vector<int> parents(std::max<std::int64_t>(count, 1));
  std::iota(parents.begin(), parents.end(), 0);
  const auto root = [&](Value vertex) {
    auto at = static_cast<int>(std::clamp(vertex, vertices.low, vertices.high) - vertices.low);
    while (parents[at] != at) at = parents[at] = parents[parents[at]];
    return at;
  };
  std::int64_t parts = count;
  for (const int row : edges.rows()) {
    const int a = root(edges.at(row, 0));
    const int b = root(edges.at(row, 1));
    parts -= a == b ? 0 : 1;
    parents[a] = b;
  }
  return parts <= 1;
}

class Arranger {
 public:
  Arranger(Record& input, int section, const Condition& condition, Random& random)
      : input_(input),
        index_(section),
        random_(random),
        it_{input.format().sections[section], condition, input.tables[section]} {}

  void run() {
    switch (it_.condition.kind) {
      case Rule::connected: return span_a_tree();
      case Rule::simple:
      case Rule::distinct: return part_the_equal();
      case Rule::differ:
      case Rule::less:
      case Rule::at_most: return order_pairs();
      case Rule::sorted: return sort_column();
      case Rule::one: return place_one();
      default:
        for (const Cell cell : cells_of(it_.area())) {
          if (const std::optional<Value> value = it_.value_for(cell))
            it_.table.at(cell.row, cell.col) = *value;
        }
    }
  }

 private:
  void redraw(int row, std::size_t which) {
    const Column& column = it_.column(which);
    if (column.kind == Column::Kind::number) {
      const auto [low, high] = input_.span_of(column);
      it_.at(row, which) = random_.wide_between(low, std::max(low, high));
    } else if (!column.letters.empty()) {
      const int length =
          column.ranges.empty()
              ? 1
              : random_.between(input_.count_of(column.ranges[0].low), column.longest);
      for (int at = 0; at < column.width(); ++at)
        it_.table.at(row, column.offset + at) = at < length ? random_.pick(column.letters) : 0;
    }
  }

  /// Gives a row the next values in the order of a counter. So it finds one of the last free ones
  /// of a permutation or of a complete graph, which drawing again would not.
  void count_on(int row) {
    for (std::size_t which = 0; which < it_.condition.columns.size(); ++which) {
      if (it_.column(which).kind != Column::Kind::number) continue;
      const auto [low, high] = input_.span_of(it_.column(which));
      Value& value = it_.at(row, which);
      value = value < high ? value + 1 : low;
      if (value != low) return;
    }
  }

  /// One walk through all the values serves all the rows of a line.
  void give_free_values(const std::vector<int>& repeated) {
    std::set<std::vector<Value>> taken;
    for (const int row : it_.rows()) taken.insert(it_.key_of(row));
    std::optional<int> last;
    for (const int row : repeated) {
      if (last && it_.line_of(*last) == it_.line_of(row)) {
        for (std::size_t which = 0; which < it_.condition.columns.size(); ++which)
          it_.at(row, which) = it_.at(*last, which);
      }
      // A graph's walk meets each edge twice, and the loops too.
      std::size_t steps_left = 3 * taken.size() + 3;
      while (steps_left-- > 0 && (it_.is_loop(row) || taken.contains(it_.key_of(row))))
        count_on(row);
      if (!taken.insert(it_.key_of(row)).second) return;  // None is left.
      last = row;
    }
  }

  /// Paths, stars and bushy trees each expose their own bugs.
  void span_a_tree() {
    const Span span = input_.span_of(it_.column(0));
    std::vector<int> rows = it_.rows();
    if (span.high <= span.low || std::ssize(rows) < span.width()) return;
    std::vector<Value> vertices(span.width() + 1);
    std::iota(vertices.begin(), vertices.end(), span.low);
    random_.shuffle(vertices);
    random_.shuffle(rows);
    const int shape = random_.between(0, 5);
    for (int at = 1; at < std::ssize(vertices); ++at) {
      const int parent =
          shape == 0 ? at - 1 : random_.between(0, shape == 1 ? std::min(1, at - 1) : at - 1);
      const auto side = static_cast<std::size_t>(random_.between(0, 1));
      it_.at(rows[at - 1], side) = vertices[at];
      it_.at(rows[at - 1], 1 - side) = vertices[parent];
    }
  }

  /// What cannot be parted is taken out.
  void part_the_equal() {
    const int most_rounds = it_.table.rows() < 1000 ? 12 : 2;
    std::vector<int> repeated = it_.repeated_rows();
    for (int round = 0; round < most_rounds && !repeated.empty(); ++round) {
      for (const int row : repeated) {
        for (std::size_t which = 0; which < it_.condition.columns.size(); ++which)
          redraw(row, which);
      }
      repeated = it_.repeated_rows();
    }
    give_free_values(repeated);
    if (it_.section.is_list()) input_.erase_entries(index_, it_.repeated_rows());
  }

  void order_pairs() {
    constexpr int most_tries = 20;
    const Rule kind = it_.condition.kind;
    for (const int row : it_.rows()) {
      for (int tries = 0;
           tries < most_tries && kind != Rule::at_most && it_.at(row, 0) == it_.at(row, 1); ++tries)
        redraw(row, 1);
      if (!are_in_order(kind, it_.at(row, 0), it_.at(row, 1)))
        std::swap(it_.at(row, 0), it_.at(row, 1));
    }
  }

  void sort_column() {
    std::multiset<std::pair<Value, Value>> values;
    for (const int row : it_.rows()) values.emplace(it_.line_of(row), it_.at(row, 0));
    auto next = values.begin();
    for (const int row : it_.rows()) it_.at(row, 0) = next++->second;
  }

  void place_one() {
    std::vector<Value>& values = it_.table.values;
    std::ranges::replace(values, it_.condition.value, input_.blank_of(index_));
    std::vector<Cell> cells = cells_of(it_.area());
    std::erase_if(cells, [this](Cell cell) {
      return std::ranges::any_of(it_.section.conditions, [&](const Condition& other) {
        if (other.kind == Rule::one) return it_.table.at(cell.row, cell.col) == other.value;
        return Subject<Table>{it_.section, other, it_.table}.value_for(cell).has_value();
      });
    });
    if (cells.empty()) return;
    const Cell cell = random_.pick(cells);
    it_.table.at(cell.row, cell.col) = it_.condition.value;
  }

  Record& input_;
  int index_;
  Random& random_;
  Subject<Table> it_;
};

std::optional<int> first_row_where(const std::vector<int>& rows,
                                   const std::function<bool(std::size_t)>& breaks) {
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (breaks(at)) return rows[at];
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> row_that_breaks(const Record& input, int section, const Condition& condition) {
  const Subject<const Table> it{input.format().sections[section], condition, input.tables[section]};
  const std::vector<int> rows = it.rows();
  const auto unless = [](bool holds) { return holds ? std::nullopt : std::optional(0); };
  switch (condition.kind) {
    case Rule::connected: return unless(is_connected(it, input.span_of(it.column(0))));
    case Rule::simple:
    case Rule::distinct:
      return first_row_where(it.repeated_rows(), [](std::size_t /*at*/) { return true; });
    case Rule::differ:
    case Rule::less:
    case Rule::at_most:
      return first_row_where(rows, [&](std::size_t at) {
        return !are_in_order(condition.kind, it.at(rows[at], 0), it.at(rows[at], 1));
      });
    case Rule::sorted:
      return first_row_where(rows, [&](std::size_t at) {
        return at > 0 && it.line_of(rows[at - 1]) == it.line_of(rows[at]) &&
               it.at(rows[at - 1], 0) > it.at(rows[at], 0);
      });
    case Rule::one: return unless(std::ranges::count(it.table.values, condition.value) == 1);
    default:
      for (const Cell cell : cells_of(it.area())) {
        const Value value = it.table.at(cell.row, cell.col);
        if (it.value_for(cell).value_or(value) != value) return cell.row;
      }
      return std::nullopt;
  }
}

void meet_conditions(Record& input, Random& random) {
  for (int section = 0; section < std::ssize(input.tables); ++section) {
    for (const Condition& condition : input.format().sections[section].conditions)
      Arranger(input, section, condition, random).run();
  }
}

}  // namespace gridstep
