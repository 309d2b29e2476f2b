#include "core/message.hpp"

namespace gridstep {
namespace {

/// `spec` is what stands between the braces: "0" or "0|step|steps".
std::string_view fill_placeholder(std::string_view spec, std::span<const Message> args, Lang lang) {
  const auto index = static_cast<std::size_t>(spec[0] - '0');
  if (index >= args.size()) throw std::out_of_range("a sentence lacks one of its details");
  const std::string& value = args[index].in(lang);
  if (spec.size() == 1) return value;
  const std::size_t bar = spec.find('|', 2);
  return value == "1" ? spec.substr(2, bar - 2) : spec.substr(bar + 1);
}

std::string fill_phrase(const Phrase& phrase, std::span<const Message> args, Lang lang) {
  std::string_view rest = phrase.in(lang);
  if (args.empty()) return std::string(rest);
  std::string text;
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const std::size_t close = rest.find('}', open);
    text += rest.substr(0, open);
    text += fill_placeholder(rest.substr(open + 1, close - open - 1), args, lang);
    rest.remove_prefix(close + 1);
  }
  return text += rest;
}

}  // namespace

Message::Message() = default;
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;
Message::Message(std::string text) : en_(std::move(text)) {}
Message::Message(std::string_view text) : en_(text) {}
Message::Message(const char* text) : en_(text) {}
Message::Message(const Phrase& phrase) : Message(phrase, {}) {}

Message::Message(const Phrase& phrase, std::span<const Message> args)
    : en_(fill_phrase(phrase, args, Lang::en)), ko_(fill_phrase(phrase, args, Lang::ko)) {}

Message operator+(const Message& a, const Message& b) {
  Message sum(a.en_ + b.en_);
  if (!a.ko_.empty() || !b.ko_.empty()) sum.ko_ = a.in(Lang::ko) + b.in(Lang::ko);
  return sum;
}

Message first_sentence(Message text) {
  for (std::string* const words : {&text.en_, &text.ko_}) {
    if (const std::size_t end = words->find(". "); end != std::string::npos) words->resize(end + 1);
  }
  return text;
}

Message with_name(Message text, std::string_view old, std::string_view name) {
  for (std::string* const words : {&text.en_, &text.ko_}) {
    for (std::size_t at = 0; !old.empty() && (at = words->find(old, at)) != std::string::npos;
         at += name.size())
      words->replace(at, old.size(), name);
  }
  return text;
}

Message join(const std::vector<Message>& parts, std::string_view separator) {
  Message whole;
  for (const Message& part : parts) whole = whole.empty() ? part : whole + separator + part;
  return whole;
}

}  // namespace gridstep
