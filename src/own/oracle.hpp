#pragma once

#include <mutex>
#include <unordered_map>

#include "kit/read.hpp"
#include "own/fractions.hpp"
#include "own/problem.hpp"

namespace gridstep {

/// Asks a problem's programs, each thing once. Any thread may call it.
class Oracle {
 public:
  /// `survey` gives some answers, from which it learns how the references print fractions.
  Oracle(const OwnParts& parts, std::function<std::vector<std::string>()> survey);

  const std::optional<Format>& format() const { return format_; }
  /// Throws ParseError. There must be a format.
  std::vector<Record> read(std::string_view text) const;
  bool allows(const std::vector<Record>& tests) const;

  std::string as_meant(std::string_view pasted) const;
  Reply reply_to(const std::string& text, bool is_patient = false) const;
  /// The same for an input of our own making. An answer such as "inf" shows that it breaks a
  /// promise.
  Reply reply_to_drawn(const std::string& text) const;

  /// These three are for the methods of Case.
  Ruling rule_on(const std::string& input, std::string_view output,
                 const std::string& answer) const;
  bool is_tolerated(std::string_view output, std::string_view answer) const;
  void confirm(const std::string& input, std::optional<std::string_view> output,
               const std::string& answer) const;
  double tolerance() const;
  bool has_checker() const { return parts_.programs->has_checker(); }

  GeneratorKind generator() const { return parts_.programs->generator(); }
  std::optional<Generated> generate(const Choices& choices) const;

  /// Counts a random input, once.
  void note_draw(const std::string& text, const Reply& reply) const;
  Dropped dropped() const;

 private:
  FractionStyle style() const;

  const OwnParts& parts_;
  std::function<std::vector<std::string>()> survey_;
  std::optional<Format> format_;
  Labels no_labels_;
  mutable std::recursive_mutex mutex_;
  // Texts are known by their fingerprints.
  mutable std::unordered_map<std::string, Reply> replies_;
  mutable std::unordered_map<std::string, Ruling> rulings_;
  mutable std::set<std::string> confirmed_;
  mutable std::set<std::string> drawn_;
  mutable std::unordered_map<int, std::optional<Generated>> by_seed_;
  mutable std::optional<FractionStyle> style_;
  mutable Dropped dropped_;
  mutable int stops_ = 0;
  mutable Reply last_stop_;
};

}  // namespace gridstep
