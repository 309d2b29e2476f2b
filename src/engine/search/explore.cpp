#include "engine/search/explore.hpp"

#include "core/fingerprint.hpp"

namespace gridstep {
namespace {

// A round takes a Python solution some tenths of a second. Coverage seldom grows after a few, but a
// fault that needs a rare pattern shows only in many inputs, so some barren rounds follow.
constexpr std::size_t inputs_in_a_round = 150;
constexpr int most_rounds = 14;
constexpr int most_barren_rounds = 5;
constexpr int tries_for_an_input = 6;
constexpr int percent_drawn_anew = 25;
constexpr std::size_t most_parent_bytes = 2000;

}  // namespace

void Explorer::note_pass(const CasePtr& input) {
  const std::string text = input->text();
  if (!tried_.insert(fingerprint(text)).second) return;
  unmeasured_.push_back(input);
  basis_.most_bytes = std::max(basis_.most_bytes, text.size());
  for (const auto& [name, size] : input->sizes()) {
    std::int64_t& largest = basis_.largest.try_emplace(name, size).first->second;
    largest = std::max(largest, size);
  }
}

void Explorer::start_meters() {
  meters_[0] = problem_.watch_reference();
  if (watch_solution_) meters_[1] = watch_solution_();
  kept_.assign(unmeasured_.begin(), unmeasured_.begin() + std::min(std::ssize(unmeasured_),
                                                                   std::ssize(problem_.samples)));
  // The lightest input that reaches a thing is the one to keep.
  std::ranges::stable_sort(unmeasured_, {},
                           [](const CasePtr& input) { return input->text().size(); });
}

bool Explorer::learn_from(std::span<const CasePtr> inputs) {
  std::set<std::size_t> novel;
  for (std::size_t program = 0; program < meters_.size(); ++program) {
    if (!meters_[program]) continue;
    std::vector<Coverage> each = meters_[program]->measure(inputs);
    for (std::size_t at = 0; at < inputs.size(); ++at) {
      const std::size_t before = covered_[program].size();
      covered_[program].merge(each[at]);
      if (covered_[program].size() > before) novel.insert(at);
    }
  }
  for (const std::size_t at : novel) {
    if (inputs[at]->text().size() <= most_parent_bytes) kept_.push_back(inputs[at]);
  }
  return !novel.empty();
}

/// The later ones have got further, so of two the later is taken.
CasePtr Explorer::pick_parent() {
  const int last = static_cast<int>(kept_.size()) - 1;
  const int one = random_.between(0, last);
  return kept_[std::max(one, random_.between(0, last))];
}

Plan Explorer::next_round() {
  if (rounds_++ == 0) start_meters();
  barren_rounds_ += learn_from(std::exchange(unmeasured_, {})) ? 0 : 1;
  const bool is_dear =
      std::ranges::any_of(meters_, [](const auto& meter) { return meter && meter->is_spent(); });
  if (is_dear || rounds_ > most_rounds || barren_rounds_ > most_barren_rounds || kept_.empty() ||
      !problem_.makes_inputs())
    return {};
  Plan plan;
  std::set<std::string> planned = tried_;
  for (std::size_t tries = 0;
       tries < tries_for_an_input * inputs_in_a_round && plan.size() < inputs_in_a_round; ++tries) {
    const CasePtr input = random_.percent(percent_drawn_anew)
                              ? generate(problem_, Size::small, random_.next())
                              : pick_parent()->mutated(random_);
    if (!input || !planned.insert(fingerprint(input->text())).second) continue;
    const Size size = input->text().size() <= most_parent_bytes ? Size::small : Size::large;
    plan.push_back(
        {"guided-" + std::to_string(planned.size()), size, [made = input] { return made; }});
  }
  std::ranges::stable_sort(plan, {}, &PlannedCase::size);
  return plan;
}

Basis Explorer::basis() const {
  Basis basis = basis_;
  basis.different_inputs = static_cast<int>(tried_.size());
  if (meters_[0]) basis.of_reference = meters_[0]->lines_never_run();
  return basis;
}

}  // namespace gridstep
