// The inputs of a user's own problem, and where their answers come from.
#pragma once

#include <mutex>
#include <unordered_map>

#include "kit/read.hpp"
#include "own/problem.hpp"

namespace gridstep {

/// Asks the references and the generator, each thing once. Any thread may call it.
class Oracle {
 public:
  explicit Oracle(const OwnParts& parts);

  const std::optional<Format>& format() const { return format_; }
  bool has_generator() const { return static_cast<bool>(parts_.generate); }
  /// Throws ParseError. There must be a format.
  std::vector<Record> read(std::string_view text) const;
  bool allows(const std::vector<Record>& tests) const;

  /// The case of an input that a user or a generator wrote, whether or not it fits the format.
  CasePtr case_of(const std::string& text, bool is_patient = false) const;
  /// The case of values within the format. Like `case_of`, it is null if the references refuse it.
  CasePtr case_of(std::vector<Record> tests) const;

  Reply reply_to(const std::string& text, bool is_patient = false) const;
  std::string generated(int seed) const;
  Dropped dropped() const;

 private:
  const OwnParts& parts_;
  std::optional<Format> format_;
  Labels no_labels_;
  mutable std::mutex mutex_;
  mutable std::unordered_map<std::string, Reply> replies_;  // By the fingerprint of the input.
  mutable std::unordered_map<int, std::string> generated_;
  mutable Dropped dropped_;
};

/// A generator is only asked for these seeds, from 1, unless more cases are wanted.
inline constexpr int usual_seeds = 300;

}  // namespace gridstep
