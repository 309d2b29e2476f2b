#include "engine/lines/suspect_lines.hpp"

#include "engine/lines/mend.hpp"
#include "engine/lines/messages.hpp"

namespace gridstep {
namespace {

void add_mend(std::string_view source, const Mend& mend, std::vector<SuspectLine>& lines) {
  using enum SuspectLine::Reason;
  Message text = say::mends_some(mend.mended, mend.failing, mend.passing);
  if (mend.mends_all())
    text = (mend.is_whole ? say::mends_all : say::mends_the_small)(mend.failing, mend.passing);
  for (const auto& [line, edit] : mend.lines) {
    lines.push_back(
        {mend.is_whole ? mends_all : mends_some, line, code_on(source, line), text, edit});
    text = say::changes_with(mend.lines[0].line);
  }
}

}  // namespace

void experiment_on(const Problem& problem, std::string_view source, Dialect dialect,
                   const Finding& finding, const BuildCopy& build,
                   std::vector<SuspectLine>& lines) {
  std::optional<Syntax> syntax = syntax_of(source, dialect);
  if (!syntax && tokens_of(source, dialect).empty()) return;  // It has no line to point at.
  if (!syntax) throw Failure(say::source_too_long(most_tokens));
  const Listing listing(std::move(*syntax));
  const Trial& failure = finding.trial_set.shrunk.front();
  try {
    const Tracer tracer(listing, build, finding.ran_plainly);
    if (const Node* const loop =
            failure.was_stopped() ? tracer.endless_loop(failure.input) : nullptr) {
      const int line = line_of(source, loop->text);
      lines.push_back({SuspectLine::Reason::spins, line, code_on(source, line), say::spins});
    }
    const Traces traces = tracer.trace(finding.trial_set);
    for (const Mend& mend : find_mends(problem, listing, traces, build))
      add_mend(source, mend, lines);
  } catch (const CopyRefused&) {
    throw Failure(say::copy_does_not_compile);
  }
}

}  // namespace gridstep
