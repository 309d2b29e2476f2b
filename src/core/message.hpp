// The one translation mechanism. A Phrase holds a sentence in every language, and does not
// compile with one missing. A Message is finished text in every language, so only the code
// that prints it needs to know which one the user reads.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridstep {

enum class Lang { en, ko };

/// One bit for each of the placeholders {0} to {9} that `text` uses.
constexpr unsigned placeholders_in(std::string_view text) {
  unsigned used = 0;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const char next = text[at + 1];
    if (text[at] == '{' && next >= '0' && next <= '9') used |= 1U << (next - '0');
  }
  return used;
}

constexpr bool has_hangul(std::string_view text) {
  return text.find_first_of("\xEA\xEB\xEC\xED") != std::string_view::npos;  // UTF-8 lead bytes
}

/// Whether `ko` can be the Korean for `en`: it is in Hangul, and drops or invents no argument.
constexpr bool is_translation(std::string_view en, std::string_view ko) {
  return !en.empty() && !has_hangul(en) && has_hangul(ko) &&
         placeholders_in(en) == placeholders_in(ko);
}

class Message;

/// "{0}" stands for the first argument. "{0|step|steps}" is "step" if that argument is 1.
class Phrase {
 public:
  consteval Phrase(std::string_view en, std::string_view ko) : en_(en), ko_(ko) {
    if (!is_translation(en, ko)) throw std::logic_error("missing or mismatched translation");
  }

  /// A user's own text, which must outlive it. It is the same in every language.
  static constexpr Phrase verbatim(std::string_view text) { return Phrase(text); }

  constexpr std::string_view in(Lang lang) const { return lang == Lang::ko ? ko_ : en_; }

  template <typename... Args>
  Message operator()(Args&&... args) const;

 private:
  explicit constexpr Phrase(std::string_view text) : en_(text), ko_(text) {}

  std::string_view en_;
  std::string_view ko_;
};

class Message {
 public:
  // These are out of line, so that they are not compiled again for every sentence.
  Message();
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();
  /// Text that is the same in every language. Braces in it mean nothing.
  Message(std::string text);
  Message(std::string_view text);
  Message(const char* text);
  template <std::integral Number>
  Message(Number number) : Message(std::to_string(number)) {}
  Message(const Phrase& phrase);
  Message(const Phrase& phrase, std::span<const Message> args);

  const std::string& in(Lang lang) const { return lang == Lang::ko && !ko_.empty() ? ko_ : en_; }
  bool empty() const { return en_.empty(); }

  friend Message operator+(const Message& a, const Message& b);
  friend Message first_sentence(Message text);
  friend Message with_name(Message text, std::string_view old, std::string_view name);
  friend auto operator<=>(const Message&, const Message&) = default;

 private:
  std::string en_;
  std::string ko_;  // Empty where it would equal en_.
};

template <typename... Args>
Message Phrase::operator()(Args&&... args) const {
  const std::array<Message, sizeof...(Args)> texts{Message(std::forward<Args>(args))...};
  return {*this, texts};
}

Message operator+(const Message& a, const Message& b);
Message first_sentence(Message text);
/// With `name` wherever `old` stands.
Message with_name(Message text, std::string_view old, std::string_view name);
Message join(const std::vector<Message>& parts, std::string_view separator);

/// The job could not be done, for a reason that the user can read.
class Failure : public std::runtime_error {
 public:
  explicit Failure(Message message)
      : std::runtime_error(message.in(Lang::en)), message_(std::move(message)) {}

  const Message& message() const { return message_; }

 private:
  Message message_;
};

}  // namespace gridstep
