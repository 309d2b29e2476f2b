#include "engine/lines/suspects.hpp"

#include "engine/lines/mend.hpp"
#include "engine/lines/messages.hpp"

namespace gridstep {
namespace {

void add_mend(std::string_view source, const Mend& mend, std::vector<SuspectLine>& lines) {
  using enum SuspectLine::Reason;
  Message text = mend.mends_all() ? say::mends_all(mend.failing, mend.passing)
                                  : say::mends_some(mend.mended.size(), mend.failing, mend.passing);
  if (getenv("GS_DUMP"))
    text = text + " [" + Message(mend.kind) + " " + mend.cost + " " + mend.rank + "]";
  for (const auto& [line, edit] : mend.lines) {
    lines.push_back(
        {mend.mends_all() ? mends_all : mends_some, line, code_on(source, line), text, edit});
    text = say::changes_with(mend.lines[0].line);
  }
}

}  // namespace

std::vector<SuspectLine> experiment_on(std::string_view source, Dialect dialect,
                                       const Finding& finding, const BuildCopy& build) {
  std::optional<Syntax> syntax = syntax_of(source, dialect);
  if (getenv("GS_DUMP") && !syntax) fprintf(stderr, "UNREADABLE\n");
  if (!syntax || finding.sample.shrunk.empty()) return {};
  const Listing listing(std::move(*syntax));
  const Trial& failure = finding.sample.shrunk.front();
  std::vector<SuspectLine> lines;
  try {
    const Tracer tracer(listing, build);
    if (const Node* const loop =
            failure.was_stopped() ? tracer.endless_loop(failure.input) : nullptr) {
      const int line = line_of(source, loop->text);
      lines.push_back({SuspectLine::Reason::spins, line, code_on(source, line), say::spins});
    }
    for (const Mend& mend : find_mends(listing, tracer, finding.sample, build))
      add_mend(source, mend, lines);
  } catch (const CopyRefused&) {
    if (getenv("GS_DUMP")) fprintf(stderr, "GAVEUP\n");
    return lines;  // We have misread the source, which is no fault of the solution's.
  }
  return lines;
}

std::vector<SuspectLine> likeliest_lines(std::vector<SuspectLine> lines) {
  constexpr std::size_t most = 3;
  std::ranges::stable_sort(lines, {}, &SuspectLine::reason);
  std::vector<SuspectLine> kept;
  for (SuspectLine& one : lines) {
    const auto same = std::ranges::find(kept, one.line, &SuspectLine::line);
    if (same == kept.end()) {
      if (kept.size() < most) kept.push_back(std::move(one));
    } else if (!same->edit || !one.edit) {
      same->message = same->message + " " + one.message;
      if (one.edit) same->edit = one.edit;
    }
  }
  return kept;
}

}  // namespace gridstep
