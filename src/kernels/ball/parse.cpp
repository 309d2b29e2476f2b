// The judge has no text format, so people bring many: an argument list, bare, in a call or after a
// label; a row of the example table; named arguments or a JSON object; and the plain form.
#include "kernels/ball/parse.hpp"

#include <array>
#include <optional>

#include "core/messages.hpp"
#include "core/preamble.hpp"
#include "core/unicode.hpp"
#include "kernels/ball/messages.hpp"

namespace gridstep::ball {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view call = "solution(";
constexpr std::array<std::string_view, 5> argument_names{"n", "m", "x", "y", "queries"};
constexpr std::size_t queries_index = 4;

struct Name {
  std::string_view word;
  std::size_t length;  ///< With its quotes and the "=" or ":" after it.
};

/// The argument that `text` starts to give, as in `n = ` or `"n": `.
std::optional<Name> leading_name(std::string_view text) {
  std::string_view rest = text;
  const auto skip_quote = [&rest] {
    if (rest.starts_with('"') || rest.starts_with('\'')) rest.remove_prefix(1);
  };
  skip_quote();
  const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_letter));
  rest.remove_prefix(word.size());
  skip_quote();
  rest = without_leading_spaces(rest);
  if (word.empty() || !(rest.starts_with('=') || rest.starts_with(':'))) return std::nullopt;
  return Name{word, text.size() - rest.size() + 1};
}

std::size_t argument_index(std::string_view word) {
  return static_cast<std::size_t>(std::ranges::find(argument_names, word) - argument_names.begin());
}

bool starts_with_argument(std::string_view text) {
  const std::optional<Name> name = leading_name(text);
  return name && argument_index(name->word) < argument_names.size();
}

bool is_first_line(std::string_view line) {
  const std::string tight = without_spaces(line);
  const auto has_before_number = [&tight](std::string_view mark) {
    const std::size_t at = tight.find(mark);
    return at != npos && !is_letter(tight[at + mark.size()]) && tight[at + mark.size()] >= 0;
  };
  return tight == "[" || tight == "{" || tight.starts_with("{\"") || tight.starts_with("{'") ||
         starts_with_argument(line) || has_before_number("[[") || has_before_number("{{") ||
         has_before_number(",[") || has_before_number(call) || tight.find("solution(n=") != npos;
}

/// The length of a label such as "입력값 〉" or "Input:".
std::size_t label_length(std::string_view line) {
  if (line.empty() || is_digit(line[0]) || starts_with_argument(line)) return 0;
  line = line.substr(0, line.find_first_of(",[{"));
  std::size_t length = 0;
  for (std::size_t at = 0; at < line.size();) {
    const std::string_view rest = line.substr(at);
    if (starts_with_argument(rest) && length > 0) break;
    const Character next = first_character(rest);
    at += next.bytes;
    const bool is_mark = next.code == ':' || next.code == '>' || next.code == U'\u3009';
    const bool ends_word = (next.code >= 0x80 || is_letter(rest[0])) && space_length(rest) == 0 &&
                           space_length(line.substr(at)) > 0;
    if (is_mark || ends_word) length = at;
  }
  return length;
}

class FormReader {
 public:
  FormReader(Scanner& scanner, QueryCount allowed, const InputSink& sink, const VectorOps& ops)
      : scanner_(scanner), allowed_(allowed), sink_(sink), ops_(ops) {}

  void read() {
    skip_preamble(scanner_, {.header_numbers = 5, .is_header = is_first_line});
    read_opening();
    if (starts_with_argument(line()) || closers_.ends_with('}')) {
      read_named();
    } else {
      read_positional();
    }
    read_closing();
  }

 private:
  std::string_view line() { return line_start(scanner_.ahead(line_start_bytes)); }

  void read_opening() {
    while (scanner_.take("`")) scanner_.skip_spaces();
    const std::string_view start = line();
    if (const std::size_t at = start.find(call); at != npos) {
      const std::string_view opening = start.substr(0, at + call.size());
      closers_.assign(static_cast<std::size_t>(std::ranges::count(opening, '(')), ')');
      scanner_.advance_text(opening.size());
    } else if (const std::size_t label = label_length(start)) {
      labelled_ = true;
      scanner_.advance_text(label);
    }
    scanner_.skip_blank();
    if (scanner_.take("{")) closers_ += '}';
    if (scanner_.take("[")) closers_ += ']';
    if (scanner_.take("(")) closers_ += ')';
    skip_separator();
  }

  /// Says whether it was a comma.
  bool skip_separator() {
    in_table_ = scanner_.peek() == '\t';
    scanner_.skip_blank();
    const bool comma = scanner_.take(",");
    in_table_ = !comma && (scanner_.take("|") || in_table_);
    scanner_.skip_blank();
    return comma;
  }

  void read_positional() {
    Input grid;
    grid.rows = scanner_.number({say::row_count, 1, max_side});
    bool commas = skip_separator();
    grid.cols = scanner_.number({say::column_count, 1, max_side});
    commas |= skip_separator();
    grid.target.row = scanner_.number({say::target_row, 0, grid.rows - 1});
    commas |= skip_separator();
    grid.target.col = scanner_.number({say::target_column, 0, grid.cols - 1});
    commas |= skip_separator();
    QueryReader queries(scanner_, allowed_, sink_(grid), ops_);
    const bool bracket = std::string_view("[{(n").find(static_cast<char>(scanner_.peek())) != npos;
    if (commas || bracket || !closers_.empty()) return queries.read_list();
    in_table_ = false;
    queries.read_lines();
  }

  /// The queries may come before the grid, so here they are stored.
  void read_named() {
    const std::array fields{
        Field{say::row_count, 1, max_side}, Field{say::column_count, 1, max_side},
        Field{say::target_row, 0, max_side - 1}, Field{say::target_column, 0, max_side - 1}};
    std::array<int, queries_index> values{};
    std::array<std::optional<Position>, argument_names.size()> places;
    std::vector<Query> queries;
    for (std::size_t given = 0; given < argument_names.size(); ++given) {
      const std::size_t index = read_name(places);
      places[index] = scanner_.position();
      if (index == queries_index) {
        queries = read_stored_list();
      } else {
        values[index] = scanner_.number(fields[index]);
      }
      skip_separator();
    }
    skip_named_result();
    for (const std::size_t axis : {0U, 1U}) {
      if (values[axis + 2] < values[axis]) continue;
      using gridstep::say::whole_number;
      throw ParseError(
          places[axis + 2].value_or(Position{}),
          gridstep::say::expected_found(whole_number(fields[axis + 2].name, 0, values[axis] - 1),
                                        values[axis + 2]));
    }
    in_table_ = false;
    sink_({values[0], values[1], {values[2], values[3]}, {}})(queries);
  }

  std::size_t read_name(std::span<const std::optional<Position>> given) {
    skip_named_result();
    const std::optional<Name> name = leading_name(line());
    const std::size_t index = name ? argument_index(name->word) : given.size();
    if (!name || index == given.size() || given[index]) {
      std::vector<Message> missing;
      for (std::size_t at = 0; at < given.size(); ++at) {
        if (!given[at]) missing.emplace_back(argument_names[at]);
      }
      scanner_.expected(say::an_argument(join(missing, ", ")));
    }
    scanner_.advance_text(name->length);
    scanner_.skip_blank();
    return index;
  }

  std::vector<Query> read_stored_list() {
    std::vector<Query> queries;
    const QueryCount allowed{allowed_.least, std::min(allowed_.most, stored_queries.most)};
    const auto store = [&queries](std::span<const Query> batch) {
      queries.insert(queries.end(), batch.begin(), batch.end());
    };
    QueryReader(scanner_, allowed, store, ops_).read_list();
    return queries;
  }

  /// The example table has the answer beside the arguments, and so have objects made from it.
  void skip_result() {
    scanner_.skip_spaces();
    while (is_digit(scanner_.peek())) scanner_.advance(1);
  }

  void skip_named_result() {
    const std::optional<Name> name = leading_name(line());
    if (!name || name->word != "result") return;
    scanner_.advance_text(name->length);
    skip_result();
    skip_separator();
  }

  void read_closing() {
    if (in_table_) {
      scanner_.skip_spaces();
      scanner_.take("|");
      skip_result();
      scanner_.skip_spaces();
      scanner_.take("|");
    }
    for (; !closers_.empty(); closers_.pop_back()) require_symbol(scanner_, closers_.back());
    scanner_.take(";");
    scanner_.skip_blank();
    // The judge's result pane goes on with labelled lines for the expected and the actual value.
    while (labelled_ && label_length(line()) > 0 && !is_first_line(line())) {
      scanner_.skip_line();
      scanner_.skip_blank();
    }
    scanner_.end_input(say::the_queries);
  }

  Scanner& scanner_;
  QueryCount allowed_;
  const InputSink& sink_;
  const VectorOps& ops_;
  std::string closers_;  // Of the brackets around the arguments, innermost last.
  bool labelled_ = false;
  bool in_table_ = false;
};

}  // namespace

void stream_input(Scanner& scanner, QueryCount allowed, const InputSink& sink,
                  const VectorOps& ops) {
  FormReader(scanner, allowed, sink, ops).read();
}

Input read_input(Scanner& scanner, QueryCount allowed) {
  Input input;
  stream_input(scanner, allowed, [&input](const Input& grid) -> QuerySink {
    input = grid;
    return [&input](std::span<const Query> batch) {
      input.queries.insert(input.queries.end(), batch.begin(), batch.end());
    };
  });
  return input;
}

}  // namespace gridstep::ball
