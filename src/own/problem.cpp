#include "own/problem.hpp"

#include "core/unicode.hpp"
#include "engine/model/json.hpp"
#include "kit/generate.hpp"
#include "own/case.hpp"
#include "own/messages.hpp"

namespace gridstep {
namespace {

constexpr std::int64_t most_values = 3'000'000;
constexpr std::size_t most_own_input_bytes = std::size_t{32} << 20;

/// How many values one test has when every number is at its limit.
std::int64_t values_at_the_limits(const Format& format) {
  Record largest(format);
  std::int64_t values = 0;
  for (int index = 0; index < std::ssize(format.sections); ++index) {
    const Section& section = format.sections[index];
    if (section.shape != Section::Shape::single) {
      const int width =
          section.shape == Section::Shape::grid ? largest.value_of(section.cols) : section.width();
      values += std::min(most_values + 1,
                         std::abs(std::int64_t{largest.value_of(section.count.high)} * width));
    }
    for (const Column& column : section.columns) {
      if (section.shape == Section::Shape::single && column.kind == Column::Kind::number)
        largest.at(Place{index, column.offset}) = largest.span_of(column).high;
    }
  }
  return values;
}

/// A judge usually limits the sum of the tests' sizes, so a large test comes alone.
std::vector<Record> random_tests(const Format& format, Random& random, Size size) {
  std::vector<Record> tests{random_input(format, random, size)};
  if (!format.tests) return tests;
  const int least = std::max(1, tests[0].value_of(format.tests->low));
  const int more =
      std::clamp(tests[0].value_of(format.tests->high) - least, 0, size > Size::small ? 0 : 3);
  const int count = least + random.between(0, more);
  while (std::ssize(tests) < count)
    tests.push_back(random_input(format, random, std::min(size, Size::small)));
  return tests;
}

class OwnAnswer : public Answer {
 public:
  explicit OwnAnswer(CasePtr input) : input_(std::move(input)) {}
  void write(const Sink& sink) const override { sink(input_->answer()); }
  Json final_state() const override { return Json::object(); }

 private:
  CasePtr input_;
};

class OwnProblem : public Problem {
 public:
  explicit OwnProblem(OwnParts parts)
      : Problem({.statement = {say::own_source,
                               say::own_source,
                               say::own_source,
                               {},
                               say::own_source,
                               say::own_source}}),
        parts_(std::move(parts)),
        oracle_(parts_) {
    name = parts_.name;
    statement.title = Phrase::verbatim(parts_.title);
    statement.setting = Phrase::verbatim(parts_.statement);
    samples.assign(parts_.samples.begin(), parts_.samples.end());
    format = parts_.format;
    allowance = parts_.allowance;
    const std::optional<Format>& read = oracle_.format();
    origin = read ? read->origin : 1;
    const int tests = read && read->tests ? Record(*read).value_of(read->tests->low) : 1;
    if (read && (values_at_the_limits(*read) > most_values || tests > 1000))
      throw ParseError({}, say::format_too_large(most_values));
  }

  std::vector<Limit> limits() const override { return {}; }
  std::vector<KnownMistake> mistakes() const override { return {}; }
  Dropped dropped() const override { return oracle_.dropped(); }

  std::unique_ptr<Answer> solve(Scanner& scanner, const SolveOptions& /*options*/) const override {
    return std::make_unique<OwnAnswer>(read_case(scanner));
  }

  void validate(std::string_view text) const override {
    Scanner scanner(text_source(text));
    require_exact_text(text, read_case(scanner)->text());
  }

  void trace(Scanner& /*input*/, const TraceOptions& /*options*/,
             const FrameSink& /*sink*/) const override {
    throw Failure(say::needs_narration);
  }

  /// What a generator gives is legal by its author's word, so with one the format binds no input.
  CasePtr read_case(Scanner& scanner) const override {
    std::string text;
    for (std::string_view piece; !(piece = scanner.ahead()).empty();
         scanner.advance(piece.size())) {
      if (text.append(piece).size() > most_own_input_bytes)
        throw ParseError({}, say::input_too_large(most_own_input_bytes >> 20));
    }
    std::string tidy = tidied_input(text);
    const bool is_sample = std::ranges::count(samples, tidy) > 0;
    if (oracle_.format() && !oracle_.has_generator() && !is_sample)
      tidy = text_of_tests(read_in_format(text));
    if (CasePtr made = oracle_.case_of(tidy, true)) return made;
    throw ParseError({}, say::references_refuse(oracle_.reply_to(tidy, true).why_not));
  }

  std::vector<Family> families() const override {
    const auto family = [this](std::string_view its_name, Size size, int count) {
      return Family{its_name, size, count,
                    [this, size](Random& random) { return draw(random, size); }};
    };
    const bool is_drawn = oracle_.format() && !oracle_.has_generator();
    const int small = oracle_.format() || oracle_.has_generator() ? 200 : 0;
    return {family("tiny", Size::tiny, small / 2),
            family(is_drawn ? "small" : "generated", Size::small, small),
            family("large", Size::large, is_drawn ? 24 : 0),
            family("max", Size::max, is_drawn ? 2 : 0)};
  }

 private:
  std::vector<Record> read_in_format(std::string_view text) const {
    try {
      return oracle_.read(text);
    } catch (const ParseError& error) {
      throw ParseError({error.line(), error.column()},
                       error.message() + "\n" + say::widen_the_format);
    }
  }

  /// The text of a random input; empty if this try broke the format's own conditions.
  std::string random_text(Random& random, Size size) const {
    constexpr int largest_seed = 1'000'000'000;
    // The tiny inputs of several steps of a check are then the same, and cost a run only once.
    if (oracle_.has_generator())
      return oracle_.generated(random.between(1, size == Size::small ? largest_seed : usual_seeds));
    const std::optional<Format>& read = oracle_.format();
    if (!read) return std::string(random.pick(samples));
    const std::vector<Record> tests = random_tests(*read, random, size);
    return oracle_.allows(tests) ? text_of_tests(tests) : "";
  }

  CasePtr draw(Random& random, Size size) const {
    constexpr int most_tries = 3000;
    Message reason = say::conditions_never_hold;
    for (int tries = 0; tries < most_tries;) {
      const std::string text = random_text(random, size);
      if (CasePtr made = text.empty() ? nullptr : oracle_.case_of(text)) return made;
      // A reference that is only a brute force cannot answer large inputs.
      if (size > Size::small) size = static_cast<Size>(static_cast<int>(size) - 1);
      ++tries;
      if (text.empty()) continue;
      const Reply reply = oracle_.reply_to(text);
      tries += reply.was_stopped ? 200 : 20;
      reason = reply.why_not + "\n" + say::for_instance + "\n" + shortened(printable(text), 400);
    }
    throw NoLegalInput(
        (oracle_.has_generator() ? say::generator_makes_none : say::format_makes_none)(reason));
  }

  OwnParts parts_;
  Oracle oracle_;
};

bool is_title(std::string_view line) {
  const std::string lower = in_lower_case(std::string(line));
  const auto starts = [&lower](std::string_view word) { return lower.starts_with(word); };
  return std::ranges::any_of(say::titles_of_samples, starts);
}

std::string tidied_line(std::string_view line) {
  std::string tidy;
  bool needs_space = false;
  while (!line.empty()) {
    const std::size_t space = space_length(line);
    const std::size_t length = space > 0 ? space : first_character(line).bytes;
    if (space == 0)
      tidy.append(std::exchange(needs_space, false) ? " " : "").append(line.substr(0, length));
    needs_space |= space > 0 && invisible_length(line) == 0 && !tidy.empty();
    line.remove_prefix(length);
  }
  return tidy;
}

}  // namespace

std::unique_ptr<Problem> make_own_problem(OwnParts parts) {
  return std::make_unique<OwnProblem>(std::move(parts));
}

std::string tidied_input(std::string_view text) {
  std::string tidy;
  while (!text.empty()) {
    std::size_t length = 0;
    while (length < text.size() && line_end_length(text.substr(length)) == 0)
      length += first_character(text.substr(length)).bytes;
    const std::string line = tidied_line(text.substr(0, length));
    text.remove_prefix(length + line_end_length(text.substr(length)));
    const bool is_above = tidy.empty() && !text.empty() && is_title(line);
    if (!line.empty() && !line.starts_with("```") && !is_above) tidy += line + "\n";
  }
  return tidy;
}

}  // namespace gridstep
