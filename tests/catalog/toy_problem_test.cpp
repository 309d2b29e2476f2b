// A fourth problem that lives in this file alone. Search, diagnosis, the reports and every renderer
// take it as they take the others.
//
// Snail: a snail starts on the first of N cells, and makes moves, L or R. It stops at either end.
// Print the cell on which it ends.
#include <gmock/gmock.h>

#include "model/json.hpp"
#include "model/shrinker.hpp"
#include "page/viewer.hpp"
#include "picture/animation.hpp"
#include "picture/storyboard.hpp"
#include "report/report_html.hpp"
#include "report/report_json.hpp"
#include "report/report_text.hpp"
#include "support/helpers.hpp"

namespace gridstep::snail {
namespace {

constexpr Phrase cells{"N", "칸 수"};
constexpr Phrase snail_name{"snail", "달팽이"};
constexpr Phrase crawl_heading{"Move {0}", "{0}번째 이동"};
constexpr Phrase no_left_end{"Your snail crawls past the left end.", "왼쪽 끝을 지나칩니다."};
constexpr Piece snail_piece{"snail", Shape::walker, 'S', snail_name};

struct Input {
  int size;
  std::string moves;
};

int crawl(const Input& input, std::size_t moves, int left_end = 0) {
  int at = 0;
  for (const char move : input.moves.substr(0, moves)) {
    at = std::clamp(at + (move == 'R' ? 1 : -1), left_end, input.size - 1);
  }
  return at;
}

std::string answer_of(const Input& input, int left_end = 0) {
  return std::to_string(crawl(input, input.moves.size(), left_end) + 1) + "\n";
}

Input read_input(Scanner& scanner) {
  Input input{scanner.number({cells, 1, 50}), ""};
  for (scanner.skip_blank(); scanner.peek() == 'L' || scanner.peek() == 'R'; scanner.advance(1)) {
    input.moves += static_cast<char>(scanner.peek());
  }
  scanner.end_input(cells);
  return input;
}

bool is_legal(const Input& input, Scope /*scope*/) {
  return input.size > 0 && !input.moves.empty();
}
CasePtr make_case(Input input);

class SnailCase : public CaseOf<Input> {
 public:
  using CaseOf::CaseOf;
  std::string text() const override {
    return std::to_string(input.size) + "\n" + input.moves + "\n";
  }
  std::string answer() const override { return answer_of(input); }
  int turns() const override { return static_cast<int>(input.moves.size()); }
  CasePtr with_turns(int count) const override {
    return make_case({input.size, input.moves.substr(0, count)});
  }
  Weight weight() const override { return {turns(), input.size}; }
  std::vector<Message> traits() const override { return {}; }
  CasePtr nudged(Random& random) const override {
    return make_case({input.size + random.between(0, 1), "R" + input.moves});
  }
  void shrink(const ShrinkGoal& goal) const override {
    Shrinker<Input> shrinker(input, goal);
    shrinker.drop_items(&Input::moves);
    shrinker.lower(1, input.size, [](Input& smaller, int size) { smaller.size = size; });
  }
};

CasePtr make_case(Input input) { return std::make_shared<SnailCase>(std::move(input)); }

CasePtr random_case(Random& random) {
  Input input{random.between(1, 9), std::string(random.between(1, 6), 'R')};
  for (char& move : input.moves) move = random.percent(50) ? 'L' : 'R';
  return make_case(input);
}

class SnailAnswer : public Answer {
 public:
  explicit SnailAnswer(std::string text) : text_(std::move(text)) {}
  void write(const Sink& sink) const override { sink(text_); }
  Json final_state() const override { return text_; }

 private:
  std::string text_;
};

class SnailProblem : public Problem {
 public:
  std::vector<std::string_view> names() const override { return {"snail"}; }
  Statement statement() const override { return {.title = snail_name, .rules = {"L, R"}}; }
  std::vector<std::string_view> samples() const override { return {"5\nRRL\n"}; }
  int origin() const override { return 1; }
  Allowance allowance() const override { return {1, 64}; }
  CasePtr read_case(Scanner& scanner) const override { return make_case(read_input(scanner)); }
  std::vector<Family> families() const override { return {{"tiny", Size::tiny, 20, random_case}}; }
  std::vector<Mistake> mistakes() const override {
    const auto unstopped = [](const Input& input) { return answer_of(input, -99); };
    return {{"no-left-end", 1, no_left_end, {printing<Input>(unstopped)}}};
  }
  std::unique_ptr<Answer> solve(Scanner& scanner, const SolveOptions& /*options*/) const override {
    return std::make_unique<SnailAnswer>(answer_of(read_input(scanner)));
  }
  void validate(std::string_view text) const override {
    Scanner scanner(text_source(text));
    read_input(scanner);
  }
  void trace(Scanner& scanner, const TraceOptions& options, const FrameSink& sink) const override {
    const Input input = read_input(scanner);
    for (int turn = 0; turn <= std::ssize(input.moves); ++turn) {
      const Cell at{0, crawl(input, turn)};
      Frame frame(turn, "crawl", 1, crawl_heading(turn),
                  windowed_scene(whole_grid(1, input.size), options.window, at));
      frame.scene.add({&snail_piece, at, {0, crawl(input, std::max(0, turn - 1))}});
      if (options.shows(turn)) sink(frame);
    }
  }
};

using testing::HasSubstr;

TEST(ToyProblem, IsCheckedShrunkDiagnosedAndReported) {
  const SnailProblem problem;
  const auto wrong_solution = [](const Case& input, const Attempt& /*attempt*/) {
    return Outcome{{}, answer_of(input_of<Input>(input), -99)};
  };
  Report report{&problem, "snail.py"};
  report.finding = search(problem, stored_probes(problem), test::default_plan(problem),
                          wrong_solution, {{1, false}});
  const Json json = Json::parse(report_json_line(report, Lang::en));
  EXPECT_EQ(json["counterexample"]["input"], "1\nL\n");
  EXPECT_EQ(json["diagnoses"][0]["id"], "no-left-end");
  EXPECT_THAT(report_text(report, {Lang::ko}), HasSubstr("S = 달팽이"));
  EXPECT_THAT(report_page({&report, 1}, {}), HasSubstr("crawls past the left end"));
}

TEST(ToyProblem, IsSolvedAndDrawn) {
  const SnailProblem problem;
  EXPECT_EQ(test::solved(problem, text_source("5\r\nRRL")), "2\n");
  const Replay replay{&problem, test::traced(problem, "5\nRRL\n")};
  EXPECT_THAT(replay_page(replay, {}), HasSubstr("Move 3"));
  EXPECT_THAT(storyboard_svg(replay, {}), HasSubstr("Move 3"));
  EXPECT_TRUE(animation_gif(replay, {}).starts_with("GIF89a"));
}

}  // namespace
}  // namespace gridstep::snail
