// A sign whose probes fail is only a suspect: an unlisted bug may go along with its trigger. It is
// believed if its variant reproduces the outputs, or if the solution passes near misses, which are
// the failing probes, nudged until they set off no suspect. A solution that fails a sample may be
// broken in any way, so for it that contrast must be nearly perfect.
#include "search/diagnose.hpp"

#include <set>

#include "search/extra_output.hpp"
#include "search/plan.hpp"
#include "search/shrink.hpp"
#include "search/suspects.hpp"

namespace gridstep {
namespace {

constexpr std::size_t most_suspects = 8;
constexpr std::size_t most_named = 3;

/// The most that may fail, in percent, of the probes that no suspect explains and of near misses.
struct Contrast {
  int elsewhere;
  int near_misses;
};

constexpr Contrast when_samples_pass{70, 30};
constexpr Contrast when_a_sample_fails{10, 20};
constexpr Contrast for_low_bar{5, 5};

/// One output that happens to fit, such as 0, proves nothing.
bool is_proven(const Suspect& suspect) {
  std::set<std::string_view> outputs;
  for (const Trial& trial : suspect.failures) outputs.insert(trial.outcome.output);
  return suspect.tally.is_reproduced() && outputs.size() > 1;
}

class Detective {
 public:
  Detective(const Problem& problem, const ProbeSeeds& probes, Trials& trials)
      : problem_(problem),
        signs_(problem),
        probes_(probes),
        trials_(trials),
        book_(signs_, trials),
        suspects_(signs_, probes, book_) {}

  Diagnoses run() {
    if (probes_.empty()) return {};
    if (never_finishes()) return {.fails_everywhere = true};
    const std::optional<Diagnosis> extra = find_extra_output(signs_, probes_, trials_);
    if (extra) book_.overlook_extra_lines();
    Diagnoses found;
    suspects_.find(usual_bar, most_suspects);
    const Tally all = tally_first_probes({});
    found.fails_everywhere =
        all.tried >= usual_bar.probes && all.percent() >= usual_bar.failed_percent;
    const bool is_sound = passes_samples();
    const Tally rest =
        is_sound ? tally_first_probes(suspects_.signs()) : tally_all_probes(suspects_.signs());
    name_suspects(0, rest, is_sound ? when_samples_pass : when_a_sample_fails, found);
    const std::size_t clear = suspects_.all().size();
    if (is_sound && (clear == 0 || rest.failed > 0) && rest.percent() <= 25) {
      suspects_.find(low_bar, std::min(most_suspects, clear + 2));
      name_suspects(clear, tally_first_probes(suspects_.signs()), for_low_bar, found);
    }
    if (extra)
      found.mistakes.insert(
          only_ends_in_blank_lines(extra->example) ? found.mistakes.end() : found.mistakes.begin(),
          *extra);
    found.mistakes.resize(std::min(found.mistakes.size(), most_named));

    for (const auto& [seed, seen] : book_.observations()) {
      if (seen.trial.failed()) found.failures.push_back(seen.trial);
    }
    return found;
  }

 private:
  /// One probe of each sign: a fair sample, as all observations are not, since failing signs get
  /// more.
  Tally tally_first_probes(const SignSet& avoided) {
    Tally tally;
    for (const std::vector<std::uint32_t>& seeds : probes_) {
      const auto seen =
          seeds.empty() ? book_.observations().end() : book_.observations().find(seeds.front());
      if (seen != book_.observations().end() && !book_.sets_off(seen->first, avoided))
        tally.add(seen->second.is_wrong);
    }
    return tally;
  }

  /// It crashes or overruns on a spread of probes. The rest would take long, and tell nothing.
  bool never_finishes() {
    constexpr std::size_t spread = 12;
    bool finishes = false;
    in_time([&] {
      for (std::size_t at = 0; at < spread && !finishes; ++at) {
        const std::vector<std::uint32_t>& seeds =
            probes_[(probes_.size() * (spread - at) - 1) / spread];
        if (seeds.empty()) continue;
        const Verdict verdict = book_.observe(seeds.front()).trial.verdict();
        finishes = verdict == Verdict::passed || verdict == Verdict::wrong_answer;
      }
    });
    return !finishes;
  }

  /// Of all that were run. This leans towards failure, as suits a solution that is in doubt.
  Tally tally_all_probes(const SignSet& avoided) {
    Tally tally;
    for (const auto& [seed, seen] : book_.observations()) {
      if (!book_.sets_off(seed, avoided)) tally.add(seen.is_wrong);
    }
    return tally;
  }

  bool passes_samples() {
    bool passes = true;
    in_time([&] {
      for (const std::string_view sample : problem_.samples())
        passes &= !book_.observe(sample_case(problem_, sample)).is_wrong;
    });
    return passes;
  }

  Tally tally_near_misses(const Suspect& suspect) {
    constexpr int most_nudges = 400;
    Random random(suspect.sign);
    Tally near;
    in_time([&] {
      for (int nudges = 0; nudges < most_nudges && near.tried < suspect.bar.probes; ++nudges) {
        const CasePtr input =
            suspect.failures[nudges % suspect.failures.size()].input->nudged(random);
        if (input && signs_.set_off_by(*input, suspects_.signs()).none())
          near.add(book_.observe(input).is_wrong);
      }
    });
    return near;
  }

  bool is_believed(const Suspect& suspect, const Tally& rest, Contrast contrast) {
    if (is_proven(suspect)) {
      return suspect.tally.reproduced == suspect.tally.tried ||
             rest.percent() <= std::max(contrast.elsewhere, 40);
    }
    // With other bugs about, a pass is forgiven only if the sign's variant shows now and then.
    const bool is_doubtful =
        rest.percent() > 15 ||
        (rest.failed > 0 && signs_[suspect.sign].output && suspect.tally.reproduced == 0);
    if (is_doubtful && suspect.tally.missed() > 0 && suspect.bar.probes == usual_bar.probes)
      return false;
    return rest.missed() >= 4 && rest.percent() <= contrast.elsewhere &&
           tally_near_misses(suspect).percent() <= contrast.near_misses;
  }

  void name_suspects(std::size_t first, const Tally& rest, Contrast contrast, Diagnoses& found) {
    for (const Suspect& suspect : std::span(suspects_.all()).subspan(first)) {
      const Mistake& mistake = signs_.mistake(suspect.sign);
      std::vector<Diagnosis>& list = mistake.rule == 0 ? found.slips : found.mistakes;
      if (list.size() == most_named || std::ranges::count(list, mistake.id, &Diagnosis::id) > 0 ||
          !is_believed(suspect, rest, contrast))
        continue;
      list.push_back({mistake.id, mistake.rule, mistake.explanation, suspect.tally});
      illustrate(list.back(), suspect);
    }
  }

  /// The example must set off this sign and no further suspect, or it could show another mistake.
  void illustrate(Diagnosis& diagnosis, const Suspect& suspect) {
    const Sign& sign = signs_[suspect.sign];
    std::vector<Trial> failures = suspect.failures;
    if (suspect.tally.is_reproduced())
      std::erase_if(failures,
                    [&](const Trial& trial) { return !book_.reproduces(suspect.sign, trial); });
    const Trial start = lightest(failures);
    SignSet others = suspects_.signs() & ~signs_.set_off_by(*start.input, suspects_.signs());
    for (const Suspect& other : suspects_.all())
      others[other.sign] = others[other.sign] && !signs_.are_akin(other.sign, suspect.sign);
    const auto fits = [&](const Case& input) {
      return sign.is_set_off_by(input, input.answer()) && signs_.set_off_by(input, others).none();
    };
    diagnosis.example = shrink_failure(trials_, start, fits).trial;
    if (sign.replay && book_.reproduces(suspect.sign, diagnosis.example)) {
      sign.replay(*diagnosis.example.input,
                  [&](const Frame& frame) { diagnosis.replay.push_back(frame); });
    }
  }

  const Problem& problem_;
  Signs signs_;
  const ProbeSeeds& probes_;
  Trials& trials_;
  Casebook book_;
  Suspects suspects_;
};

}  // namespace

Diagnoses diagnose(const Problem& problem, const ProbeSeeds& probes, Trials& trials) {
  return Detective(problem, probes, trials).run();
}

}  // namespace gridstep
