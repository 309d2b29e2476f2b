// 1. Run each sign's probes until they clear it, or until nearly all of ten have failed.
// 2. Suspect the sign that explains most, set aside every input that sets it off, and repeat.
// 3. Believe a suspect if its variant reproduces the outputs. Otherwise believe it only if the
//    solution passes the inputs that are left, and near misses: the failing probes, nudged until
//    they set off no suspect. A bug that merely goes along with a trigger fails those too.
#include "search/diagnose.hpp"

#include <algorithm>

#include "search/compare.hpp"
#include "search/messages.hpp"
#include "search/shrink.hpp"

namespace gridstep {
namespace {

constexpr int probes_to_run = 10;
constexpr int fewest_probes = 4;
constexpr std::size_t most_suspects = 8;
constexpr std::size_t most_named = 3;

struct Suspect {
  std::size_t sign;
  Tally tally;
  std::vector<Trial> failures;
};

bool is_convincing(const Tally& tally) {
  return tally.failed >= fewest_probes && 10 * tally.failed >= 8 * tally.tried;
}

bool is_cleared(const Tally& tally) {
  return tally.missed() > 2 || tally.missed() > tally.failed + 1;
}

class Detective {
 public:
  Detective(const Problem& problem, const ProbeSeeds& probes, Trials& trials)
      : signs_(problem), probes_(probes), trials_(trials), book_(signs_, trials) {}

  Diagnoses run() {
    Diagnoses found;
    if (std::optional<Diagnosis> extra = find_extra_output())
      found.mistakes.push_back(std::move(*extra));
    while (suspects_.size() < most_suspects) {
      std::optional<Suspect> next = best_suspect();
      if (!next) break;
      suspected_.set(next->sign);
      suspects_.push_back(std::move(*next));
    }
    name_suspects(found);
    std::size_t wrong = 0;
    for (const auto& [seed, seen] : book_.observations()) {
      if (seen.trial.failed()) found.failures.push_back(seen.trial);
      wrong += seen.is_wrong ? 1 : 0;
    }
    found.fails_everywhere =
        wrong >= probes_to_run && 10 * wrong >= 8 * book_.observations().size();
    return found;
  }

 private:
  /// Calls `action`, which may run out of time half way.
  template <typename Action>
  static bool in_time(Action action) {
    try {
      action();
    } catch (const OutOfTime&) {
      return false;
    }
    return true;
  }

  std::optional<Diagnosis> find_extra_output() {
    Diagnosis extra{"extra-output", 0, say::extra_output};
    std::vector<Trial> failures;
    in_time([&] {
      for (const std::vector<std::uint32_t>& seeds : probes_) {
        if (seeds.empty()) continue;
        const Trial trial = trials_.quick(signs_.probe(seeds.front()));
        const bool has_extra = trial.verdict() == Verdict::wrong_answer &&
                               has_answer_among_more(trial.outcome.output, trial.expected);
        extra.evidence.tried += has_extra || !trial.failed() ? 1 : 0;
        if (has_extra) failures.push_back(trial);
      }
    });
    extra.evidence.failed = extra.evidence.reproduced = static_cast<int>(failures.size());
    if (extra.evidence.failed < fewest_probes || 2 * extra.evidence.failed < extra.evidence.tried)
      return std::nullopt;
    book_.overlook_extra_lines();
    extra.example = lightest(failures);
    return extra;
  }

  /// Runs the sign's own probes, but for those that a suspect would explain.
  Suspect examine(std::size_t sign) {
    Suspect suspect{sign, {}, {}};
    const int wanted =
        signs_[sign].evidence == Evidence::exhaustion ? fewest_probes : probes_to_run;
    in_time([&] {
      for (const std::uint32_t seed : probes_[sign]) {
        if (suspect.tally.tried == wanted || is_cleared(suspect.tally)) return;
        if (book_.sets_off(seed, suspected_)) continue;
        const int before = suspect.tally.failed;
        book_.count(suspect.tally, sign, book_.observe(seed));
        if (suspect.tally.failed > before) suspect.failures.push_back(book_.observe(seed).trial);
      }
    });
    return suspect;
  }

  /// How well the sign fits all that is still unexplained, its neighbours' probes too.
  int fit(std::size_t sign) {
    Tally all;
    for (const auto& [seed, seen] : book_.observations()) {
      if (!book_.sets_off(seed, suspected_) && book_.sets_off(seed, SignSet().set(sign)))
        book_.count(all, sign, seen);
    }
    return all.failed + all.reproduced - 3 * all.missed();
  }

  std::optional<Suspect> best_suspect() {
    std::vector<Suspect> convincing;
    for (std::size_t sign = 0; sign < signs_.size(); ++sign) {
      if (Suspect suspect = examine(sign); is_convincing(suspect.tally))
        convincing.push_back(std::move(suspect));
    }
    std::optional<Suspect> best;
    int best_fit = 0;
    for (Suspect& suspect : convincing) {
      if (const int its_fit = fit(suspect.sign); its_fit > best_fit) {
        best = std::move(suspect);
        best_fit = its_fit;
      }
    }
    return best;
  }

  bool passes_the_rest() {
    Tally rest;
    for (const auto& [seed, seen] : book_.observations()) {
      if (book_.sets_off(seed, suspected_)) continue;
      ++rest.tried;
      rest.failed += seen.is_wrong ? 1 : 0;
    }
    return rest.missed() >= probes_to_run && 4 * rest.failed <= rest.tried;
  }

  bool passes_near_misses(const Suspect& suspect) {
    constexpr int most_nudges = 400;
    Random random(suspect.sign);
    Tally near;
    in_time([&] {
      for (int nudges = 0; nudges < most_nudges && near.tried < probes_to_run; ++nudges) {
        const CasePtr input =
            suspect.failures[nudges % suspect.failures.size()].input->nudged(random);
        if (!input || signs_.set_off_by(*input, suspected_).any()) continue;
        near.failed += book_.observe(input).is_wrong ? 1 : 0;
        ++near.tried;
      }
    });
    return 10 * near.failed <= 4 * near.tried;
  }

  void name_suspects(Diagnoses& found) {
    const bool is_sound_elsewhere = passes_the_rest();
    std::vector<std::pair<Diagnosis, const Suspect*>> believed;
    for (const Suspect& suspect : suspects_) {
      const Mistake& mistake = signs_.mistake(suspect.sign);
      if (std::ranges::any_of(believed,
                              [&](const auto& one) { return one.first.id == mistake.id; }))
        continue;
      const Diagnosis diagnosis{mistake.id, mistake.rule, mistake.explanation, suspect.tally};
      if (diagnosis.is_reproduced() || (is_sound_elsewhere && passes_near_misses(suspect)))
        believed.emplace_back(diagnosis, &suspect);
    }
    for (auto& [diagnosis, suspect] : believed) {
      std::vector<Diagnosis>& list = diagnosis.rule == 0 ? found.slips : found.mistakes;
      if (list.size() == most_named) continue;
      illustrate(diagnosis, *suspect);
      list.push_back(std::move(diagnosis));
    }
  }

  /// The example must set off this sign and no earlier suspect, or it could show another mistake.
  void illustrate(Diagnosis& diagnosis, const Suspect& suspect) {
    const Sign& sign = signs_[suspect.sign];
    std::vector<Trial> failures = suspect.failures;
    if (diagnosis.is_reproduced())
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

  static Trial lightest(const std::vector<Trial>& failures) {
    return std::ranges::min(failures, {}, [](const Trial& trial) { return trial.input->weight(); });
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
