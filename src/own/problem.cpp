#include "own/problem.hpp"

#include "core/unicode.hpp"
#include "engine/model/json.hpp"
#include "kit/generate.hpp"
#include "own/case.hpp"
#include "own/messages.hpp"
#include "own/pasted.hpp"

namespace gridstep {
namespace {

constexpr std::int64_t most_values = 3'000'000;
constexpr std::size_t most_own_input_bytes = std::size_t{32} << 20;

/// How many values one test has when every number is at its limit.
std::int64_t values_at_the_limits(const Format& format) {
  Record largest(format);
  std::int64_t values = 0;
  std::int64_t lines_above = 1;
  for (int index = 0; index < std::ssize(format.sections); ++index) {
    const Section& section = format.sections[index];
    const std::int64_t rows =
        section.shape == Section::Shape::single ? 1 : largest.count_of(section.count.high);
    const int width =
        section.shape == Section::Shape::grid ? largest.count_of(section.cols) : section.width();
    const std::int64_t entries = section.shape == Section::Shape::tail ? rows * lines_above : rows;
    values += std::min(most_values + 1, entries) * width;
    lines_above = rows;
    for (const Column& column : section.columns) {
      const bool is_number =
          column.kind == Column::Kind::number || column.kind == Column::Kind::length;
      if (section.shape == Section::Shape::single && is_number)
        largest.at(Place{index, column.offset}) = largest.span_of(column).high;
    }
  }
  return values;
}

/// A judge usually limits the sum of the tests' sizes, so a large test comes alone.
std::vector<Record> random_tests(const Format& format, Random& random, Size size) {
  std::vector<Record> tests{random_input(format, random, size)};
  if (!format.tests) return tests;
  const int least = std::max(1, tests[0].count_of(format.tests->low));
  const int more =
      std::clamp(tests[0].count_of(format.tests->high) - least, 0, size > Size::small ? 0 : 3);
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
        oracle_(parts_, std::bind_front(&OwnProblem::some_answers, this)) {
    name = parts_.name;
    statement.title = Phrase::verbatim(parts_.title);
    statement.setting = Phrase::verbatim(parts_.statement);
    samples.assign(parts_.samples.begin(), parts_.samples.end());
    format = parts_.format;
    allowance = parts_.allowance;
    const std::optional<Format>& read = oracle_.format();
    origin = read ? read->origin : 1;
    const int tests = read && read->tests ? Record(*read).count_of(read->tests->low) : 1;
    if (read && (values_at_the_limits(*read) > most_values || tests > 1000))
      throw ParseError({}, say::format_too_large(most_values));
  }

  std::vector<Limit> limits() const override { return {}; }
  std::vector<KnownMistake> mistakes() const override { return {}; }
  bool has_generator() const override { return oracle_.generator() != GeneratorKind::none; }
  Dropped dropped() const override { return oracle_.dropped(); }
  double tolerance() const override { return oracle_.tolerance(); }
  std::unique_ptr<CoverageMeter> watch_reference() const override {
    return parts_.programs->watch_reference();
  }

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
    const bool is_sample = std::ranges::count(samples, text) > 0;
    const std::string meant = is_sample ? text : oracle_.as_meant(text);
    if (CasePtr made = is_drawn() ? case_by_format(meant, text) : given_case(oracle_, meant))
      return made;
    throw ParseError({}, say::references_refuse(oracle_.reply_to(meant, true).why_not));
  }

  std::vector<Family> families() const override {
    const auto family = [this](std::string_view its_name, Size size, int count) {
      return Family{its_name, size, count,
                    [this, size](Random& random) { return draw(random, size); }};
    };
    // The counts of tiny, small, large and max inputs. A generator's own sizes are the large ones.
    std::array counts{0, 0, 0, 0};
    if (is_drawn()) counts = {100, 200, 24, 2};
    if (has_generator())
      counts = oracle_.generator() == GeneratorKind::steerable ? std::array{100, 100, 150, 0}
                                                               : std::array{100, 200, 0, 0};
    return {family("tiny", Size::tiny, counts[0]),
            family(is_drawn() ? "small" : "generated", Size::small, counts[1]),
            family("large", Size::large, counts[2]), family("max", Size::max, counts[3])};
  }

 private:
  bool is_drawn() const { return oracle_.format() && !has_generator(); }

  /// A sample is legal though it does not fit. An input that matters to the letter is kept so.
  CasePtr case_by_format(const std::string& meant, std::string_view pasted) const {
    const bool is_sample = std::ranges::count(samples, meant) > 0;
    std::vector<Record> tests;
    try {
      tests = read_in_format(meant == tidied(unwrapped(pasted)) && !is_sample ? pasted : meant);
    } catch (const ParseError&) {
      if (!is_sample) throw;
      return given_case(oracle_, meant);
    }
    const std::string exact = text_of_tests(tests);
    const bool keeps_its_text =
        meant != with_tidy_spaces(meant) || (is_sample && tidied(exact) != meant);
    return given_case_in_format(oracle_, keeps_its_text ? meant : exact, std::move(tests));
  }

  std::vector<Record> read_in_format(std::string_view text) const {
    try {
      return oracle_.read(text);
    } catch (const ParseError& error) {
      throw ParseError({error.line(), error.column()},
                       error.message() + "\n" + say::widen_the_format);
    }
  }

  /// What came of one try for a random input. It has no text if that broke the format's own
  /// conditions.
  struct Drawn {
    std::string text;
    Reply reply;
    CasePtr input;
  };

  Drawn try_to_draw(Random& random, Size size) const {
    if (has_generator()) {
      const std::optional<Generated> made =
          oracle_.generate(random_choices(oracle_.generator(), random, size));
      return made ? Drawn{made->text, oracle_.reply_to(made->text), generated_case(oracle_, *made)}
                  : Drawn();
    }
    const std::optional<Format>& read = oracle_.format();
    const std::vector<Record> tests =
        read ? random_tests(*read, random, size) : std::vector<Record>();
    if (!oracle_.allows(tests)) return {};
    const std::string text = text_of_tests(tests);
    return {text, oracle_.reply_to_drawn(text), case_in_format(oracle_, tests)};
  }

  CasePtr draw(Random& random, Size size) const {
    // A try costs more patience the longer it takes.
    constexpr int patience = 3000;
    constexpr int price_of_a_run = 20;
    constexpr int price_of_a_stop = 500;
    constexpr int most_dropped = 1500;
    if (oracle_.dropped().count >= most_dropped) return a_sample(random.pick(samples));
    Drawn last;
    for (int spent = 0; spent < patience && (has_generator() || oracle_.format()); ++spent) {
      const Drawn drawn = try_to_draw(random, size);
      if (!drawn.text.empty()) oracle_.note_draw(drawn.text, drawn.reply);
      if (drawn.input) return drawn.input;
      // A reference that is only a brute force cannot answer large inputs.
      if (size > Size::small) size = static_cast<Size>(static_cast<int>(size) - 1);
      if (drawn.text.empty() && !has_generator()) continue;
      spent += drawn.reply.was_stopped ? price_of_a_stop : price_of_a_run;
      if (!drawn.text.empty()) last = drawn;
    }
    const Dropped so_far = oracle_.dropped();
    // The count of dropped inputs then tells how little was tried.
    if (so_far.count < so_far.asked || !makes_inputs()) return a_sample(random.pick(samples));
    const Message reason = last.text.empty() ? say::conditions_never_hold
                                             : last.reply.why_not + "\n" + say::for_instance +
                                                   "\n" + shortened(printable(last.text), 400);
    throw NoLegalInput(
        (has_generator() ? say::generator_makes_none : say::format_makes_none)(reason),
        last.reply.was_stopped);
  }

  CasePtr a_sample(std::string_view text) const {
    Scanner scanner(text_source(text));
    return read_case(scanner);
  }

  std::vector<std::string> some_answers() const {
    constexpr int draws = 60;
    std::vector<std::string> answers;
    for (const std::string_view sample : samples) answers.push_back(a_sample(sample)->answer());
    Random random(0);
    for (int left = draws; left > 0; --left) {
      if (const CasePtr input = try_to_draw(random, Size::small).input)
        answers.push_back(input->answer());
    }
    return answers;
  }

  OwnParts parts_;
  Oracle oracle_;
};

}  // namespace

std::unique_ptr<Problem> make_own_problem(OwnParts parts) {
  return std::make_unique<OwnProblem>(std::move(parts));
}

}  // namespace gridstep
