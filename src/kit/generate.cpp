// Ties and collisions are what rules are about, and uniform values seldom give them. So each column
// of each input draws from a pool of its own, and most pools repeat a few values.
#include "kit/generate.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "kit/conditions.hpp"

namespace gridstep {
namespace {

/// The values that one column draws from, in one input.
class ValuePool {
 public:
  ValuePool(Span span, Random& random, Size size) : span_(span) {
    const Value width = span.width();
    const Value reach =
        random.pick(size == Size::tiny ? std::array{1, 3, 9, 30} : std::array{3, 9, 30, 200});
    const int kind = random.between(0, size == Size::max ? 2 : 9);
    if (kind == 0 || width <= 3) return;
    if (kind == 1) {
      span_.low = span.high - std::min(width, reach);
    } else if (kind > 3 && span.low < -1 && span.high > 0) {
      span_ = {std::max(span.low, -reach), std::min(span.high, reach)};
    } else if (kind > 2) {
      span_.high = span.low + std::min(width, reach);
    }
    for (int left = kind % 3 == 2 ? random.between(2, 4) : 0; left > 0; --left)
      few_.push_back(random.wide_between(span_.low, span_.high));
  }

  Value draw(Random& random) const {
    return few_.empty() ? random.wide_between(span_.low, span_.high) : random.pick(few_);
  }

 private:
  Span span_;
  std::vector<Value> few_;
};

class InputMaker {
 public:
  InputMaker(const Format& format, Random& random, Size size, const Given& given)
      : format_(format), random_(random), size_(size), given_(given), input_(format) {}

  Record make() {
    for (int index = 0; index < std::ssize(format_.sections); ++index) {
      const Section& section = format_.sections[index];
      if (section.shape == Section::Shape::grid) {
        fill_grid(index);
        continue;
      }
      if (section.shape == Section::Shape::tail) {
        lay_out_tail(index);
      } else if (section.is_list()) {
        input_.tables[index].values.resize(flat_index({draw_count(section), 0}, section.width()));
      }
      for (const Column& column : section.columns) fill_column(index, column);
    }
    meet_conditions(input_, random_);
    for (const Slot slot : input_.slots(Column::Kind::cell)) input_.clear_under(slot);
    return std::move(input_);
  }

 private:
  /// A side of the board, a count of pieces or a count of turns.
  Value draw_size(Span span, bool is_side) {
    if (size_ == Size::max) return span.high;
    if (size_ == Size::large && random_.percent(30)) return span.high;
    Value most = random_.between(0, 40);
    if (size_ == Size::large && random_.percent(60)) most = span.width();
    if (size_ == Size::small) most = is_side ? 5 : random_.pick({4, 8, 20});
    if (size_ == Size::tiny) most = is_side ? 2 : random_.pick({1, 3, 5});
    return random_.wide_between(span.low, span.low + std::clamp<Value>(span.width(), 0, most));
  }

  int draw_count(const Section& section) {
    return static_cast<int>(draw_size(
        {input_.count_of(section.count.low), input_.count_of(section.count.high)}, false));
  }

  void lay_out_tail(int index) {
    Table& table = input_.tables[index];
    for (int owner = 0; owner < input_.tables[index - 1].rows(); ++owner) {
      for (int left = draw_count(format_.sections[index]); left > 0; --left) {
        table.values.resize(table.values.size() + table.width);
        table.at(table.rows() - 1, 0) = owner;
      }
    }
    input_.recount(index);
  }

  void fill_grid(int index) {
    const Section& section = format_.sections[index];
    Table& table = input_.tables[index];
    table.width = std::max(1, input_.count_of(section.cols));
    table.values.assign(flat_index({input_.count_of(section.count.high), 0}, table.width),
                        input_.blank_of(index));
    const int filled_percent = random_.pick({10, 20, 35, 50, 70, 90, 100});
    const std::function<Value()> draw = drawer(section.columns[0], input_.blank_of(index) + 1);
    for (Value& value : table.values) {
      if (random_.percent(filled_percent)) value = draw();
    }
  }

  /// `least` spares a grid its blank, where that is the lowest value.
  std::function<Value()> drawer(const Column& column, std::optional<Value> least = {}) {
    if (column.kind == Column::Kind::letter) {
      constexpr std::size_t many = 10;
      return [this, letters = column.letters.size() < many
                                  ? column.letters
                                  : some_letters_of(column)] { return random_.pick(letters); };
    }
    Span span = input_.span_of(column);
    if (least == span.low + 1 && span.high > span.low) ++span.low;
    span.high = std::max(span.low, span.high);
    return [this, pool = ValuePool(span, random_,
                                   column.kind == Column::Kind::number ? size_ : Size::max)] {
      return pool.draw(random_);
    };
  }

  void fill_column(int index, const Column& column) {
    const int rows = input_.tables[index].rows();
    const Place place{index, column.offset};
    const bool is_single = !format_.sections[index].is_list();
    if (column.kind == Column::Kind::length || column.kind == Column::Kind::owner) return;
    if (column.kind == Column::Kind::cell) {
      for (int row = 0; row < rows; ++row) place_cell({&column, index, row});
    } else if (column.kind == Column::Kind::id) {
      std::vector<int> ids(rows);
      std::iota(ids.begin(), ids.end(), 1);
      if (random_.percent(70)) random_.shuffle(ids);
      for (int row = 0; row < rows; ++row) input_.at({&column, index, row}) = ids[row];
    } else if (column.kind == Column::Kind::word) {
      fill_words(index, column);
    } else if (is_single && given_.contains(column.name)) {
      input_.at(place) = given_.at(column.name);
    } else if (format_.is_size(place)) {
      input_.at(place) = draw_size(input_.span_of(column), format_.is_side(place));
    } else {
      const std::function<Value()> draw = drawer(column);
      for (int row = 0; row < rows; ++row) input_.at({&column, index, row}) = draw();
      if (column.has_space()) space_out(input_.tables[index].values, column);
    }
  }

  /// Spaces are far commoner than any one letter, and none stands at an end of its line.
  void space_out(std::vector<Value>& line, const Column& column) {
    constexpr int percent_of_spaces = 20;
    for (Value& letter : line) {
      if (random_.percent(percent_of_spaces)) letter = ' ';
      const bool is_at_an_end = &letter == &line.front() || &letter == &line.back();
      while (is_at_an_end && letter == ' ')
        letter = static_cast<unsigned char>(random_.pick(column.letters));
    }
  }

  /// Words of few letters are equal, or hold one another, far more often. So all the words of an
  /// input prefer the same letters, and first those that most of the format's alphabets have.
  std::string some_letters_of(const Column& column) {
    if (favourite_letters_.empty()) choose_favourite_letters();
    std::string letters = favourite_letters_;
    std::erase_if(letters,
                  [&column](char one) { return column.letters.find(one) == std::string::npos; });
    return letters.substr(0, random_.pick({1, 2, 2, 2, 3, 3, 4, 200, 200}));
  }

  void choose_favourite_letters() {
    std::map<char, int> uses;
    for (const Section& section : format_.sections) {
      for (const Column& column : section.columns) {
        for (const char letter : column.letters) ++uses[letter];
      }
    }
    for (const auto& [letter, count] : uses) favourite_letters_ += letter;
    random_.shuffle(favourite_letters_);
    if (random_.percent(70))
      std::ranges::stable_sort(favourite_letters_, std::greater(),
                               [&uses](char one) { return uses[one]; });
  }

  void fill_words(int index, const Column& column) {
    const std::string letters = some_letters_of(column);
    for (int row = 0; row < input_.tables[index].rows(); ++row) {
      const Value length = draw_size(input_.span_of(column), false);
      for (int at = 0; at < length; ++at)
        input_.at({&column, index, row}, at) = static_cast<unsigned char>(random_.pick(letters));
    }
  }

  /// In some inputs the pieces huddle, since on a wide board they would hardly ever meet.
  void place_cell(Slot slot) {
    constexpr int most_tries = 200;
    const Rect board = input_.board_of(*slot.column);
    if (taken_.empty()) huddles_ = random_.percent(40);
    const bool must_be_alone = slot.column->is_apart || slot.column->is_distinct;
    Cell cell;
    for (int tries = 0; tries < most_tries; ++tries) {
      const bool is_near = huddles_ && !taken_.empty() && tries < most_tries / 2;
      const Rect around =
          is_near ? overlap(board, grown(single_cell(random_.pick(taken_)), 2)) : board;
      if (!meet(around, board)) continue;
      cell = {random_.between(around.top, around.bottom),
              random_.between(around.left, around.right)};
      if (!must_be_alone || !taken_.contains(cell)) break;
    }
    input_.set(slot, cell);
    taken_.insert(cell);
  }

  const Format& format_;
  Random& random_;
  Size size_;
  const Given& given_;
  Record input_;
  std::set<Cell> taken_;
  bool huddles_ = false;
  std::string favourite_letters_;
};

std::vector<Generator> for_each_size(
    const std::function<Record(const Format&, Random&, Size)>& make) {
  const auto generator = [&make](std::string_view name, Size size, int count) {
    return Generator{name, size, count, [=](const Format& format, Random& random) {
                       return make(format, random, size);
                     }};
  };
  return {generator("tiny", Size::tiny, 100), generator("small", Size::small, 200),
          generator("large", Size::large, 24), generator("max", Size::max, 2)};
}

}  // namespace

Record random_input(const Format& format, Random& random, Size size, const Given& given) {
  return InputMaker(format, random, size, given).make();
}

std::vector<Generator> usual_generators(void (*arrange)(Record&, Random&)) {
  return for_each_size([arrange](const Format& format, Random& random, Size size) {
    Record input = random_input(format, random, size);
    if (arrange != nullptr) arrange(input, random);
    return input;
  });
}

std::vector<Generator> own_generators(Record (*make)(const Format&, Random&, Size)) {
  return for_each_size(make);
}

void add_generators(std::vector<Generator>& generators, const std::vector<Generator>& more) {
  generators.insert(generators.end(), more.begin(), more.end());
  std::ranges::stable_sort(generators, {}, &Generator::size);
}

std::vector<Cell> shuffled_cells(Rect area, Random& random) {
  std::vector<Cell> cells = cells_of(area);
  random.shuffle(cells);
  return cells;
}

void mix_in(Generator& generator, int percent, Record (*other)(const Format&, Random&)) {
  generator.make = [=, usual = generator.make](const Format& format, Random& random) {
    return random.percent(percent) ? other(format, random) : usual(format, random);
  };
}

}  // namespace gridstep
