#include "kit/conditions.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_set>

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

  /// The rows whose values an earlier row has too. An edge is the same in either direction.
  std::vector<int> repeated_rows() const {
    std::unordered_set<std::string> seen;
    std::vector<int> repeated;
    std::vector<int> key;
    for (const int row : rows()) {
      key.clear();
      for (std::size_t which = 0; which < condition.columns.size(); ++which)
        std::copy_n(&at(row, which), column(which).width(), std::back_inserter(key));
      if (condition.kind == Rule::simple) std::ranges::sort(key);
      const bool is_loop = condition.kind == Rule::simple && key[0] == key[1];
      if (is_loop ||
          !seen.emplace(reinterpret_cast<const char*>(key.data()), key.size() * sizeof(int)).second)
        repeated.push_back(row);
    }
    return repeated;
  }

  /// What a cell of the grid must hold, if the condition says.
  std::optional<int> value_for(Cell cell) const {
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

bool are_in_order(Rule kind, int a, int b) {
  if (kind == Rule::differ) return a != b;
  return kind == Rule::less ? a < b : a <= b;
}

bool is_connected(const Subject<const Table>& edges, Span vertices) {
  const std::int64_t count = std::int64_t{vertices.high} - vertices.low + 1;
  if (count > edges.table.rows() + 1) return false;
  std::vector<int> parents(std::max<std::int64_t>(count, 1));
  std::iota(parents.begin(), parents.end(), 0);
  const auto root = [&](int vertex) {
    int at = std::clamp(vertex, vertices.low, vertices.high) - vertices.low;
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
          if (const std::optional<int> value = it_.value_for(cell))
            it_.table.at(cell.row, cell.col) = *value;
        }
    }
  }

 private:
  void redraw(int row, std::size_t which) {
    const Column& column = it_.column(which);
    if (column.kind != Column::Kind::number) return;
    const auto [low, high] = input_.span_of(column);
    it_.at(row, which) = random_.between(low, std::max(low, high));
  }

  /// Paths, stars and bushy trees each expose their own bugs.
  void span_a_tree() {
    const auto [low, high] = input_.span_of(it_.column(0));
    std::vector<int> rows = it_.rows();
    if (high <= low || std::ssize(rows) < std::int64_t{high} - low) return;
    std::vector<int> vertices(high - low + 1);
    std::iota(vertices.begin(), vertices.end(), low);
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
    if (it_.section.is_list()) input_.erase_entries(index_, repeated);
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
    std::multiset<int> values;
    for (const int row : it_.rows()) values.insert(it_.at(row, 0));
    auto next = values.begin();
    for (const int row : it_.rows()) it_.at(row, 0) = *next++;
  }

  void place_one() {
    std::vector<int>& values = it_.table.values;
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
        return at > 0 && it.at(rows[at - 1], 0) > it.at(rows[at], 0);
      });
    case Rule::one: return unless(std::ranges::count(it.table.values, condition.value) == 1);
    default:
      for (const Cell cell : cells_of(it.area())) {
        const int value = it.table.at(cell.row, cell.col);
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
