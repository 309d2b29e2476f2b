// Puts a format, as JSON, into assets/validate.py.
#include "core/fingerprint.hpp"
#include "embedded/package.hpp"
#include "engine/model/json.hpp"
#include "kit/read.hpp"
#include "view/package/package.hpp"
#include "view/page/document.hpp"

namespace gridstep {
namespace {

std::string key_of(Place place) {
  return std::to_string(place.section) + "." + std::to_string(place.offset);
}

Json formula_json(const Formula& formula) {
  Json sums = Json::array();
  for (const Formula::Sum& sum : formula.sums) {
    Json& terms = sums.emplace_back(Json::array());
    for (const auto& [factor, numbers] : sum) {
      Json& term = terms.emplace_back(Json::array({factor}));
      for (const Place number : numbers) term.push_back(key_of(number));
    }
  }
  return sums;
}

Json range_json(const Range& range) {
  return Json::array({formula_json(range.low), formula_json(range.high)});
}

/// A value of a Record, as the text has it.
Json value_json(const Column& column, Value value) {
  if (column.kind == Column::Kind::choice) return column.choices.at(value);
  return column.kind == Column::Kind::letter ? Json(std::string(1, static_cast<char>(value)))
                                             : Json(value);
}

Json column_json(const Section& section, int index, const Column& column) {
  Json ranges = Json::array();
  for (const Range& range : column.ranges) ranges.push_back(range_json(range));
  return {
      {"offset", column.offset},
      {"decimals", column.decimals},
      {"key", section.shape == Section::Shape::single ? key_of({index, column.offset}) : ""},
      {"ranges", ranges},
      {"letters", column.letters},
      {"choices", column.choices},
      {"after", column.only_after ? value_json(section.columns[0], *column.only_after) : Json()},
      {"empty", column.is_on_empty},
      {"apart", column.is_apart}};
}

Json section_json(const Section& section, int index) {
  constexpr std::array shapes{"single", "grid", "lines", "items", "letters", "tail"};
  constexpr std::array kinds{"connected", "simple",    "distinct", "!=",     "<",    "<=",
                             "sorted",    "symmetric", "diagonal", "border", "ends", "one"};
  Json json{{"shape", shapes.at(static_cast<std::size_t>(section.shape))},
            {"count", range_json(section.count)},
            {"cols", formula_json(section.cols)},
            {"end", section.end_mark},
            {"length", section.length_offset ? Json(*section.length_offset) : Json()},
            {"triangle", section.is_triangle},
            {"blank", section.follows_blank},
            {"columns", Json::array()},
            {"conditions", Json::array()}};
  for (const Column& column : section.columns) {
    if (column.is_distinct || column.kind == Column::Kind::id)
      json["conditions"].push_back(
          {{"kind", "distinct"}, {"columns", Json::array({json["columns"].size()})}});
    json["columns"].push_back(column_json(section, index, column));
  }
  for (const Condition& condition : section.conditions) {
    json["conditions"].push_back({{"kind", kinds.at(static_cast<std::size_t>(condition.kind))},
                                  {"columns", condition.columns},
                                  {"value", value_json(section.columns[0], condition.value)}});
  }
  return json;
}

bool is_in_format(const std::optional<Format>& format, const std::string& input) {
  if (!format) return false;
  const Labels none;
  Scanner scanner(text_source(input));
  try {
    return text_of_tests(InputRules{*format, none, nullptr}.read_tests(scanner)) == input;
  } catch (const ParseError&) {
    return false;
  }
}

}  // namespace

std::string input_validator(const Problem& problem, const std::vector<std::string>& inputs) {
  const std::optional<Format> format =
      problem.format.empty() ? std::nullopt : std::optional(Format(problem.format));
  Json json{{"origin", problem.origin},
            {"tests", Json()},
            {"end", format && format->end_of_tests ? Json(*format->end_of_tests) : Json()},
            {"gaps", format && format->has_blank_between_tests},
            {"sections", Json::array()},
            {"fingerprints", Json::array()}};
  for (const std::string& input : inputs) {
    if (!is_in_format(format, input)) json["fingerprints"].push_back(fingerprint(input));
  }
  if (format) {
    if (format->tests) json["tests"] = range_json(*format->tests);
    for (int index = 0; index < std::ssize(format->sections); ++index)
      json["sections"].push_back(section_json(format->sections[index], index));
    if (const std::optional<int> grid = format->first_grid())
      json["blank"] =
          value_json(format->sections[*grid].columns[0], Record(*format).blank_of(*grid));
  }
  // JSON escapes every quote in a user's text, so none can end Python's string.
  return filled(embedded::validate_py, {{"format", json.dump(-1, ' ', true) + "\n"}});
}

}  // namespace gridstep
