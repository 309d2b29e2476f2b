// A form whose probes fail is only a suspect, since a bug that is not listed may fail on the same
// inputs. It is believed if its variant gives the solution's very outputs. Otherwise we change each
// failing probe slightly, so that no suspect can show, and believe it if the solution passes those
// near misses. A solution that fails a sample may be broken in any way, so it must pass nearly all.
#include "engine/search/diagnose.hpp"

#include <set>

#include "engine/search/necessity.hpp"
#include "engine/search/plan.hpp"
#include "engine/search/shrink.hpp"
#include "engine/search/suspected_forms.hpp"

namespace gridstep {
namespace {

constexpr std::size_t most_suspects = 8;
constexpr std::size_t most_named = 3;

/// The most that may fail, in percent, of the probes that no suspect explains and of near misses.
struct Tolerance {
  int elsewhere;
  int near_misses;
};

// The more a solution fails on inputs that no suspect explains, the less it means that it fails on
// a suspect's probes too. These shares, in percent, say how much of that each kind of claim can
// bear. They were set on real solutions, where docs/accuracy.md measures them.
constexpr Tolerance when_samples_pass{.elsewhere = 70, .near_misses = 30};
constexpr Tolerance when_a_sample_fails{.elsewhere = 10, .near_misses = 20};
constexpr Tolerance for_low_threshold{.elsewhere = 5, .near_misses = 5};
/// The variant gives every one of the solution's outputs. A wider bug, such as a total that is
/// always 1 too high, may give the same few.
constexpr int elsewhere_if_all_reproduced = 85;
constexpr int elsewhere_if_mostly_reproduced = 40;
/// For forms that fail on only some of their probes.
constexpr int elsewhere_to_look_further = 25;
constexpr int elsewhere_that_hints_at_other_bugs = 15;
/// A solution that passes nothing else would fit any form.
constexpr int fewest_passes_elsewhere = 4;
constexpr std::size_t most_weak_suspects = 2;

/// One output that happens to fit, such as 0, proves nothing.
bool is_proven(const Suspect& suspect) {
  std::set<std::string_view> outputs;
  for (const Trial& trial : suspect.failures) outputs.insert(trial.outcome.output);
  return suspect.tally.is_reproduced() && outputs.size() > 1;
}

class Diagnoser {
 public:
  Diagnoser(const Problem& problem, const ProbeSeeds& probes, Trials& trials)
      : problem_(problem),
        forms_(problem),
        probes_(probes),
        trials_(trials),
        seen_(forms_, trials),
        suspects_(forms_, probes, seen_) {}

  Diagnoses run() {
    if (probes_.empty()) return {};
    if (never_finishes()) return {.fails_everywhere = true};
    const std::optional<Diagnosis> extra = find_extra_output(forms_, probes_, trials_);
    if (extra) seen_.overlook_extra_lines();
    Diagnoses found;
    suspects_.find(usual_threshold, most_suspects);
    const Tally all = tally_first_probes({});
    found.fails_everywhere =
        all.tried >= usual_threshold.probes && all.percent() >= usual_threshold.failed_percent;
    const bool is_sound = passes_samples();
    const Tally rest =
        is_sound ? tally_first_probes(suspects_.forms()) : tally_all_probes(suspects_.forms());
    name_suspects(0, rest, is_sound ? when_samples_pass : when_a_sample_fails, found);
    const std::size_t clear = suspects_.all().size();
    if (is_sound && (clear == 0 || rest.failed > 0) &&
        rest.percent() <= elsewhere_to_look_further) {
      suspects_.find(low_threshold, std::min(most_suspects, clear + most_weak_suspects));
      name_suspects(clear, tally_first_probes(suspects_.forms()), for_low_threshold, found);
    }
    if (!extra && found.mistakes.empty() && found.slips.empty() && !found.fails_everywhere)
      name_necessity(found);
    if (extra)
      found.mistakes.insert(
          only_ends_in_blank_lines(extra->example) ? found.mistakes.end() : found.mistakes.begin(),
          *extra);
    found.is_complete = trials_.has_budget();
    found.mistakes.resize(std::min(found.mistakes.size(), most_named));

    for (const auto& [seed, seen] : seen_.observations()) {
      if (seen.trial.failed()) found.failures.push_back(seen.trial);
    }
    return found;
  }

 private:
  /// Counts one probe of each form. A form that fails gets more probes run, so counting them all
  /// would make the solution look worse than it is.
  Tally tally_first_probes(const FormSet& avoided) {
    Tally tally;
    for (const std::vector<std::uint32_t>& seeds : probes_) {
      const auto seen =
          seeds.empty() ? seen_.observations().end() : seen_.observations().find(seeds.front());
      if (seen != seen_.observations().end() && !seen_.sets_off(seen->first, avoided))
        tally.add(seen->second.is_wrong);
    }
    return tally;
  }

  /// It crashes or overruns on a spread of probes. The rest would take long, and tell nothing.
  bool never_finishes() {
    constexpr std::size_t spread = 12;
    bool finishes = false;
    within_budget([&] {
      for (std::size_t at = 0; at < spread && !finishes; ++at) {
        const std::vector<std::uint32_t>& seeds =
            probes_[(probes_.size() * (spread - at) - 1) / spread];
        if (seeds.empty()) continue;
        const Verdict verdict = seen_.observe(seeds.front()).trial.verdict();
        finishes = verdict == Verdict::passed || verdict == Verdict::wrong_answer;
      }
    });
    return !finishes;
  }

  /// Of all that were run. This leans towards failure, as suits a solution that is in doubt.
  Tally tally_all_probes(const FormSet& avoided) {
    Tally tally;
    for (const auto& [seed, seen] : seen_.observations()) {
      if (!seen_.sets_off(seed, avoided)) tally.add(seen.is_wrong);
    }
    return tally;
  }

  bool passes_samples() {
    bool passes = true;
    within_budget([&] {
      for (const std::string_view sample : problem_.samples)
        passes &= !seen_.observe(sample_case(problem_, sample)).is_wrong;
    });
    return passes;
  }

  Tally tally_near_misses(const Suspect& suspect) {
    constexpr int most_nudges = 400;
    Random random(suspect.form);
    Tally near;
    within_budget([&] {
      for (int nudges = 0; nudges < most_nudges && near.tried < 2 * suspect.threshold.probes;
           ++nudges) {
        const CasePtr input =
            suspect.failures[nudges % suspect.failures.size()].input->nudged(random);
        if (input && forms_.set_off_by(*input, suspects_.forms()).none())
          near.add(seen_.observe(input).is_wrong);
      }
    });
    return near;
  }

  /// It has a variant, which does not give the solution's outputs.
  bool is_guess(const Suspect& suspect) const {
    return forms_[suspect.form].output && !is_proven(suspect);
  }

  bool is_believed(const Suspect& suspect, const Tally& rest, Tolerance tolerance) {
    if (is_proven(suspect)) {
      // A slip in the output spoils every input, so failures elsewhere do not speak against it.
      const bool is_slip = forms_.mistake(suspect.form).rule == 0;
      return (suspect.tally.reproduced == suspect.tally.tried &&
              (is_slip || rest.percent() <= elsewhere_if_all_reproduced)) ||
             rest.percent() <= std::max(tolerance.elsewhere, elsewhere_if_mostly_reproduced);
    }
    // With other bugs about, a pass is forgiven only if the form's variant shows now and then.
    const bool is_doubtful =
        rest.percent() > elsewhere_that_hints_at_other_bugs ||
        (rest.failed > 0 && forms_[suspect.form].output && suspect.tally.reproduced == 0);
    if (is_doubtful && suspect.tally.missed() > 0 &&
        suspect.threshold.probes == usual_threshold.probes)
      return false;
    return rest.missed() >= fewest_passes_elsewhere && rest.percent() <= tolerance.elsewhere &&
           tally_near_misses(suspect).percent() <= tolerance.near_misses &&
           survives_shrinking(suspect);
  }

  /// If the failures have another cause, shrinking takes this form away. It keeps clear of the
  /// other suspects, whose failures are known.
  bool survives_shrinking(const Suspect& suspect) {
    if (seen_.overlooks_extra_lines() || forms_[suspect.form].support == Support::exhaustion)
      return true;
    const Trial start = lightest(suspect.failures);
    const FormSet others = other_suspects(suspect, *start.input);
    const auto fits = [&](const Case& input) { return forms_.set_off_by(input, others).none(); };
    const CasePtr small = shrink_failure(trials_, start, fits).trial.input;
    return std::ranges::any_of(forms_.mistake(suspect.form).forms,
                               [&](const Form& form) { return form.is_set_off_by(*small); });
  }

  /// Of other mistakes, and not set off by `input`.
  FormSet other_suspects(const Suspect& suspect, const Case& input) const {
    FormSet others = suspects_.forms() & ~forms_.set_off_by(input, suspects_.forms());
    for (const Suspect& other : suspects_.all())
      others[other.form] = others[other.form] && !forms_.are_akin(other.form, suspect.form);
    return others;
  }

  void name_necessity(Diagnoses& found) {
    const std::optional<Necessity> needed = find_necessity(forms_, seen_, trials_);
    if (!needed) return;
    const Mistake& mistake = forms_.mistake(needed->suspect.form);
    found.mistakes.push_back({mistake.id, forms_.rule(needed->suspect.form), mistake.explanation,
                              needed->suspect.tally});
    found.mistakes.back().passed_without = needed->passed_without;
    illustrate(found.mistakes.back(), needed->suspect);
  }

  void name_suspects(std::size_t first, const Tally& rest, Tolerance tolerance, Diagnoses& found) {
    std::vector<Suspect> sorted(suspects_.all().begin() + static_cast<std::ptrdiff_t>(first),
                                suspects_.all().end());
    std::ranges::stable_sort(sorted, {}, [this](const Suspect& one) { return is_guess(one); });
    for (const Suspect& suspect : sorted) {
      const Mistake& mistake = forms_.mistake(suspect.form);
      std::vector<Diagnosis>& list = mistake.rule == 0 ? found.slips : found.mistakes;
      if (list.size() == most_named || std::ranges::count(list, mistake.id, &Diagnosis::id) > 0 ||
          !is_believed(suspect, rest, tolerance))
        continue;
      list.push_back({mistake.id, forms_.rule(suspect.form), mistake.explanation, suspect.tally});
      illustrate(list.back(), suspect);
    }
  }

  /// The example must set off this form and no further suspect, or it could show another mistake.
  void illustrate(Diagnosis& diagnosis, const Suspect& suspect) {
    const Form& form = forms_[suspect.form];
    diagnosis.is_proven = is_proven(suspect);
    for (const Trial& failure : suspect.failures) diagnosis.failing_probes.push_back(failure.input);
    std::vector<Trial> failures = suspect.failures;
    if (suspect.tally.is_reproduced())
      std::erase_if(failures,
                    [&](const Trial& trial) { return !seen_.reproduces(suspect.form, trial); });
    const Trial start = lightest(failures);
    const FormSet others = other_suspects(suspect, *start.input);
    const auto fits = [&](const Case& input) {
      return form.is_set_off_by(input) && forms_.set_off_by(input, others).none();
    };
    diagnosis.example = shrink_failure(trials_, start, fits).trial;
    if (form.replay && seen_.reproduces(suspect.form, diagnosis.example)) {
      form.replay(*diagnosis.example.input,
                  [&](const Frame& frame) { diagnosis.replay.push_back(frame); });
    }
  }

  const Problem& problem_;
  Forms forms_;
  const ProbeSeeds& probes_;
  Trials& trials_;
  Observations seen_;
  Suspects suspects_;
};

}  // namespace

Diagnoses diagnose(const Problem& problem, const ProbeSeeds& probes, Trials& trials) {
  return Diagnoser(problem, probes, trials).run();
}

}  // namespace gridstep
