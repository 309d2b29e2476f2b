// The inputs of a user's own problem. Each function gives null if the references refuse the input.
#pragma once

#include "own/oracle.hpp"

namespace gridstep {

/// What all of them share: a text, and the references' answer.
class OwnCase : public Case {
 public:
  OwnCase(const Oracle& oracle, std::string text, std::string answer)
      : oracle_(oracle), text_(std::move(text)), answer_(std::move(answer)) {}

  std::string text() const override { return text_; }
  std::string program_input() const override { return text_; }
  const std::string& answer() const override { return answer_; }
  std::span<const Situation> situations() const override { return {}; }
  const Phrase* blind_spot() const override { return nullptr; }

  Ruling rule_on(std::string_view output) const override {
    return oracle_.rule_on(text_, output, answer_);
  }
  bool takes_line(std::string_view actual, std::string_view expected) const override {
    return actual == expected || oracle_.is_tolerated(actual, expected);
  }
  bool has_other_answers() const override { return oracle_.has_checker(); }
  void confirm(std::optional<std::string_view> output) const override {
    oracle_.confirm(text_, output, answer_);
  }

 protected:
  const Oracle& oracle_;
  std::string text_;
  std::string answer_;
};

/// Values within the format, which shrinks and changes them.
CasePtr case_in_format(const Oracle& oracle, std::vector<Record> tests);
/// The same for what a user wrote, as `text`.
CasePtr given_case_in_format(const Oracle& oracle, const std::string& text,
                             std::vector<Record> tests);
Sizes sizes_of(const std::vector<Record>& tests);

/// It shrinks only to inputs that the generator could make, since a format cannot show what that
/// promises.
CasePtr generated_case(const Oracle& oracle, Generated input);
/// The same for what a user wrote. Without a generator, it does not shrink.
CasePtr given_case(const Oracle& oracle, const std::string& text);
/// `size` decides how hard a generator is steered towards small inputs.
Choices random_choices(GeneratorKind kind, Random& random, Size size);

}  // namespace gridstep
