// 1. Run each sign's probes until they clear it, or until nearly all of ten have failed.
// 2. Suspect the sign that explains most, set aside every input that sets it off, and repeat.
// If none does, try again with more probes and a lower bar.
// 3. Believe a suspect if its variant reproduces the outputs. Otherwise believe it only if the
//    solution passes the inputs that are left, and near misses: the failing probes, nudged until
//    they set off no suspect. A bug that merely goes along with a trigger fails those too.
#include "search/diagnose.hpp"

#include <algorithm>

#include <set>
#include "search/extra_output.hpp"
#include "search/shrink.hpp"

namespace gridstep {
namespace {

constexpr int fewest_probes = 4;
constexpr std::size_t most_suspects = 8;
constexpr std::size_t most_named = 3;

/// What it takes to suspect a sign, and to believe it without its variant's outputs.
struct Standard {
  int probes;
  int failed_percent;
  int most_failed_elsewhere;  ///< In percent.
};

constexpr Standard usual{10, 80, 40};
/// A real mistake may cover only part of a sign, but then the solution must be right elsewhere.
constexpr Standard partial{20, 40, 5};

struct Suspect {
  std::size_t sign;
  Standard standard;
  Tally tally;
  std::vector<Trial> failures;

  bool is_convincing() const {
    return tally.failed >= fewest_probes &&
           100 * tally.failed >= standard.failed_percent * tally.tried;
  }
  bool is_cleared() const {
    const int forgiven = standard.probes * (100 - standard.failed_percent) / 100;
    return tally.missed() > std::min(forgiven, (forgiven + 2) / 4 + 2 * tally.failed);
  }
  /// One output that happens to fit, such as 0, reproduces nothing.
  bool has_varied_outputs() const {
    std::set<std::string_view> outputs;
    for (const Trial& trial : failures) outputs.insert(trial.outcome.output);
    return outputs.size() > 2;
  }
  /// Whether the failures on other inputs are few, beside those on its own.
  bool stands_out_from(const Tally& others) const {
    const int own_percent = 100 * tally.failed / tally.tried;
    return 100 * others.failed <= std::min(standard.most_failed_elsewhere,
                                           own_percent - 60 * standard.failed_percent / 80) *
                                      others.tried;
  }
};

class Detective {
 public:
  Detective(const Problem& problem, const ProbeSeeds& probes, Trials& trials)
      : signs_(problem), probes_(probes), trials_(trials), book_(signs_, trials) {}

  Diagnoses run() {
    const std::optional<Diagnosis> extra = find_extra_output(signs_, probes_, trials_);
    if (extra) book_.overlook_extra_lines();
    find_suspects(usual);
    if (suspects_.empty()) find_suspects(partial);

    Diagnoses found;
    name_suspects(found);
    if (extra)
      found.mistakes.insert(
          only_ends_in_blank_lines(extra->example) ? found.mistakes.end() : found.mistakes.begin(),
          *extra);
    found.mistakes.resize(std::min(found.mistakes.size(), most_named));
    for (const auto& [seed, seen] : book_.observations()) {
      if (seen.trial.failed()) found.failures.push_back(seen.trial);
    }
    const Tally all = tally_without({});
    found.fails_everywhere = all.failed >= usual.probes && 10 * all.failed >= 8 * all.tried;
    return found;
  }

 private:
  void find_suspects(Standard standard) {
    while (suspects_.size() < most_suspects) {
      std::optional<Suspect> next = best_suspect(standard);
      if (!next) return;
      suspected_.set(next->sign);
      suspects_.push_back(std::move(*next));
    }
  }

  /// Runs the sign's own probes, but for those that a suspect would explain.
  Suspect examine(std::size_t sign, Standard standard) {
    const Evidence evidence = signs_[sign].evidence;
    Suspect suspect{sign, evidence == Evidence::any_failure ? standard : usual, {}, {}};
    const int wanted = evidence == Evidence::exhaustion ? fewest_probes : suspect.standard.probes;
    in_time([&] {
      for (const std::uint32_t seed : probes_[sign]) {
        if (suspect.tally.tried == wanted || suspect.is_cleared()) return;
        if (book_.sets_off(seed, suspected_)) continue;
        const int before = suspect.tally.failed;
        const Observation& seen = book_.observe(seed);
        book_.count(suspect.tally, sign, seen);
        if (suspect.tally.failed > before) suspect.failures.push_back(seen.trial);
        if (evidence == Evidence::same_output && suspect.tally.failed == 0 && !seen.is_wrong)
          return;
      }
    });
    return suspect;
  }

  /// How well the sign fits all that is still unexplained, its neighbours' probes too.
  int fit(const Suspect& suspect) {
    Tally all;
    for (const auto& [seed, seen] : book_.observations()) {
      if (!book_.sets_off(seed, suspected_) && book_.sets_off(seed, SignSet().set(suspect.sign)))
        book_.count(all, suspect.sign, seen);
    }
    return 100 * (all.failed + all.reproduced) -
           4 * std::max(0, suspect.standard.failed_percent - 30) * all.missed();
  }

  std::optional<Suspect> best_suspect(Standard standard) {
    std::vector<Suspect> convincing;
    for (std::size_t sign = 0; sign < signs_.size(); ++sign) {
      if (Suspect suspect = examine(sign, standard); suspect.is_convincing())
        convincing.push_back(std::move(suspect));
    }
    std::optional<Suspect> best;
    int best_fit = 0;
    for (Suspect& suspect : convincing) {
      if (const int its_fit = fit(suspect); its_fit > best_fit) {
        best = std::move(suspect);
        best_fit = its_fit;
      }
    }
    return best;
  }

  /// Of the probes that were run and set off none of `signs`.
  Tally tally_without(const SignSet& signs) {
    Tally rest;
    for (const auto& [seed, seen] : book_.observations()) {
      if (book_.sets_off(seed, signs)) continue;
      ++rest.tried;
      rest.failed += seen.is_wrong ? 1 : 0;
    }
    return rest;
  }

  Tally tally_near_misses(const Suspect& suspect) {
    constexpr int most_nudges = 400;
    Random random(suspect.sign);
    Tally near;
    in_time([&] {
      for (int nudges = 0; nudges < most_nudges && near.tried < suspect.standard.probes; ++nudges) {
        const CasePtr input =
            suspect.failures[nudges % suspect.failures.size()].input->nudged(random);
        if (!input || signs_.set_off_by(*input, suspected_).any()) continue;
        near.failed += book_.observe(input).is_wrong ? 1 : 0;
        ++near.tried;
      }
    });
    return near;
  }

  bool is_believed(const Suspect& suspect, const Tally& rest) {
    if (suspect.tally.is_reproduced() && suspect.has_varied_outputs()) return true;
    return rest.missed() >= usual.probes && suspect.stands_out_from(rest) &&
           suspect.stands_out_from(tally_near_misses(suspect));
  }

  void name_suspects(Diagnoses& found) {
    const Tally rest = tally_without(suspected_);
    std::set<std::string_view> named;
    for (const Suspect& suspect : suspects_) {
      const Mistake& mistake = signs_.mistake(suspect.sign);
      std::vector<Diagnosis>& list = mistake.rule == 0 ? found.slips : found.mistakes;
      if (list.size() == most_named || named.contains(mistake.id) || !is_believed(suspect, rest))
        continue;
      named.insert(mistake.id);
      list.push_back({mistake.id, mistake.rule, mistake.explanation, suspect.tally});
      illustrate(list.back(), suspect);
    }
  }

  /// The example must set off this sign and no earlier suspect, or it could show another mistake.
  void illustrate(Diagnosis& diagnosis, const Suspect& suspect) {
    const Sign& sign = signs_[suspect.sign];
    std::vector<Trial> failures = suspect.failures;
    if (suspect.tally.is_reproduced())
      std::erase_if(failures,
                    [&](const Trial& trial) { return !book_.reproduces(suspect.sign, trial); });
    const Trial start = lightest(failures);
    const SignSet others = suspected_ & ~signs_.set_off_by(*start.input, suspected_);
    diagnosis.example = shrink_failure(trials_, start, [&](const Case& input) {
                          return sign.is_set_off_by(input, input.answer()) &&
                                 signs_.set_off_by(input, others).none();
                        }).trial;
    if (sign.replay && book_.reproduces(suspect.sign, diagnosis.example)) {
      sign.replay(*diagnosis.example.input,
                  [&](const Frame& frame) { diagnosis.replay.push_back(frame); });
    }
  }

  Signs signs_;
  const ProbeSeeds& probes_;
  Trials& trials_;
  Casebook book_;
  std::vector<Suspect> suspects_;
  SignSet suspected_;
};

}  // namespace

Diagnoses diagnose(const Problem& problem, const ProbeSeeds& probes, Trials& trials) {
  return Detective(problem, probes, trials).run();
}

}  // namespace gridstep
