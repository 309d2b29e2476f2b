#include "own/oracle.hpp"

#include "core/fingerprint.hpp"
#include "core/unicode.hpp"
#include "own/messages.hpp"
#include "own/pasted.hpp"

namespace gridstep {
namespace {

// Each run that has to be stopped costs some tenths of a second. After these, no new input is
// tried.
constexpr int most_stops = 60;

/// What a reference prints where it has found nothing, since the statement promised it something.
constexpr auto signs_of_nothing = std::to_array<std::string_view>(
    {"inf", "-inf", "nan", "-nan", "NaN", "Infinity", "-Infinity", "None", "undefined", "987654321",
     "1061109567", "2147483647", "-2147483648", "9223372036854775807", "-9223372036854775808",
     "1000000000", "1000000000.0", "1000000000000000000", "4557430888798830399"});

bool has_word(std::string_view text, std::string_view word) {
  return text.find(word) != std::string_view::npos &&
         std::ranges::any_of(split_lines(text), [word](std::string_view line) {
           return std::ranges::count(split(line, ' '), word) > 0;
         });
}

}  // namespace

Oracle::Oracle(const OwnParts& parts, std::function<std::vector<std::string>()> survey)
    : parts_(parts), survey_(std::move(survey)) {
  if (!parts.format.empty()) format_.emplace(parts.format);
}

std::vector<Record> Oracle::read(std::string_view text) const {
  Scanner scanner(text_source(text));
  return format_ ? InputRules{*format_, no_labels_, nullptr}.read_tests(scanner)
                 : std::vector<Record>();
}

bool Oracle::allows(const std::vector<Record>& tests) const {
  if (tests.empty()) return false;
  const Format& format = tests[0].format();
  const InputRules rules{format, no_labels_, nullptr};
  return (!format.tests || std::ssize(tests) >= tests[0].value_of(format.tests->low)) &&
         std::ranges::all_of(tests, [&rules](const Record& test) { return rules.allow(test); });
}

std::string Oracle::as_meant(std::string_view pasted) const {
  const std::scoped_lock lock(mutex_);
  return gridstep::as_meant(pasted, *parts_.programs);
}

Reply Oracle::reply_to(const std::string& text, bool is_patient) const {
  const std::string key = fingerprint(text);
  const std::scoped_lock lock(mutex_);
  const auto known = replies_.find(key);
  if (known != replies_.end() && !(is_patient && known->second.was_stopped)) return known->second;
  if (!is_patient && stops_ >= most_stops) return last_stop_;
  const Reply& reply = replies_[key] = parts_.programs->ask(text, is_patient);
  constexpr std::size_t most_small_bytes = 2000;
  if (reply.was_stopped && text.size() <= most_small_bytes) {
    ++stops_;
    last_stop_ = reply;
  }
  return reply;
}

Reply Oracle::reply_to_drawn(const std::string& text) const {
  Reply reply = reply_to(text);
  for (const std::string_view sign : signs_of_nothing) {
    const auto shows_it = [&](const std::string& sample) {
      return has_word(reply_to(sample, true).answer.value_or(""), sign);
    };
    if (reply.answer && has_word(*reply.answer, sign) && !has_word(text, sign) &&
        std::ranges::none_of(parts_.samples, shows_it))
      return {.why_not = say::answer_is_nothing(sign), .found_nothing = true};
  }
  return reply;
}

FractionStyle Oracle::style() const {
  const std::scoped_lock lock(mutex_);
  if (style_) return *style_;
  FractionStyle style;
  for (const std::string& answer : survey_()) style.learn_from(answer);
  return style_.emplace(style);
}

double Oracle::tolerance() const {
  if (parts_.tolerance) return *parts_.tolerance;
  return style().calls_for_tolerance() ? usual_tolerance : 0;
}

bool Oracle::is_tolerated(std::string_view output, std::string_view answer) const {
  if (parts_.tolerance)
    return *parts_.tolerance > 0 && are_close(output, answer, *parts_.tolerance, false);
  if (!are_close(output, answer, usual_tolerance, true)) return false;
  const std::scoped_lock lock(mutex_);
  FractionStyle seen = style();
  seen.learn_from(answer);
  if (seen.calls_for_tolerance()) style_ = seen;
  return seen.calls_for_tolerance();
}

Ruling Oracle::rule_on(const std::string& input, std::string_view output,
                       const std::string& answer) const {
  if (same_output(output, answer)) return {true};
  if (!has_checker()) {
    constexpr double generous_tolerance = 0.01;
    if (is_tolerated(output, answer)) return {.is_right = true, .needed_tolerance = true};
    const bool is_near = !parts_.tolerance && answer.find('.') != std::string::npos &&
                         are_close(output, answer, generous_tolerance, false);
    return {.is_right = false, .remark = is_near ? say::only_digits_differ : Message()};
  }
  const std::string key = fingerprint(input) + fingerprint(output);
  const std::scoped_lock lock(mutex_);
  if (!rulings_.contains(key)) rulings_[key] = parts_.programs->check(input, output, answer, false);
  return rulings_.at(key);
}

void Oracle::confirm(const std::string& input, std::optional<std::string_view> output,
                     const std::string& answer) const {
  const std::scoped_lock lock(mutex_);
  if (!confirmed_.contains(fingerprint(input))) parts_.programs->confirm(input, answer);
  confirmed_.insert(fingerprint(input));
  if (output && has_checker() && parts_.programs->check(input, *output, answer, true).is_right)
    throw Failure(say::checker_varies);
}

std::optional<Generated> Oracle::generate(const Choices& choices) const {
  const std::scoped_lock lock(mutex_);
  if (!choices.is_only_a_seed()) return parts_.programs->generate(choices);
  if (!by_seed_.contains(choices.seed)) by_seed_[choices.seed] = parts_.programs->generate(choices);
  return by_seed_.at(choices.seed);
}

void Oracle::note_draw(const std::string& text, const Reply& reply) const {
  const std::scoped_lock lock(mutex_);
  if (!drawn_.insert(fingerprint(text)).second) return;
  ++dropped_.asked;
  dropped_.with_nothing_found += reply.found_nothing ? 1 : 0;
  if (!reply.answer && dropped_.count++ == 0) dropped_.first_reason = reply.why_not;
}

Dropped Oracle::dropped() const {
  const std::scoped_lock lock(mutex_);
  return dropped_;
}

}  // namespace gridstep
