#include "engine/lines/experiments.hpp"

#include "engine/lines/messages.hpp"

namespace gridstep {
namespace {

/// Its condition names a container, and its body takes from that one.
bool is_search(const Node& loop) {
  if (!loop.is(Node::Kind::while_loop) || loop.parts[0].is_block()) return false;
  const auto is_in_condition = [&loop](const Node& container) {
    return !renaming(loop.parts[0], container.text, container.text).empty();
  };
  return any_node(loop.parts[1], [&](const Node& node) {
    if (!node.is(Node::Kind::call)) return false;
    const Node& called = node.parts[0];
    if (called.text.ends_with("heappop"))
      return std::ranges::any_of(node.parts[1].parts, is_in_condition);
    return called.is(Node::Kind::member) && is_in_condition(called.parts[0]) &&
           is_among(called.word, "pop popleft pop_front pop_back poll pollFirst remove shift");
  });
}

}  // namespace

std::vector<Mend> experiment_on(std::string_view source, Dialect dialect, const Finding& finding,
                                const BuildCopy& build, std::optional<Spin>& spin) {
  std::optional<Syntax> syntax = syntax_of(source, dialect);
  if (!syntax && tokens_of(source, dialect).empty()) return {};  // It has no line to point at.
  if (!syntax) throw Failure(say::source_too_long(most_tokens));
  const Listing listing(std::move(*syntax));
  const Trial& failure = finding.trial_set.shrunk.front();
  try {
    const Tracer tracer(listing, build, finding.ran_plainly);
    if (const Node* const loop =
            failure.was_stopped() ? tracer.endless_loop(failure.input) : nullptr) {
      spin = {.line = line_of(source, loop->text),
              .last_line = line_of(source, loop->text.substr(loop->text.size() - 1)),
              .is_search = is_search(*loop)};
    }
    return find_mends(listing, tracer.trace(finding.trial_set), build);
  } catch (const CopyRefused&) {
    throw Failure(say::copy_does_not_compile);
  }
}

}  // namespace gridstep
