#include "own/choices.hpp"

#include <cmath>
#include <map>
#include <span>

namespace gridstep {
namespace {

// A run of the generator costs about a millisecond, and only some lead to a run of the solution.
constexpr int most_generator_runs = 4000;
constexpr std::size_t most_draws_of_a_size = 4;

/// For each site, by how many values its stream shortens when a size is lowered by one.
using Dependents = std::map<std::string, std::size_t>;

template <typename Keeps>
void keep_if(std::vector<Value>& values, Keeps keeps) {
  std::size_t at = 0;
  std::erase_if(values, [&](Value /*value*/) { return !keeps(at++); });
}

/// Takes the units from `first` on out of a stream, as entries of a list, as columns of a grid, or
/// as rows and columns of a square one.
void drop_units(std::vector<Value>& values, std::size_t unit, std::size_t first, std::size_t count,
                bool as_columns) {
  const auto goes = [=](std::size_t index) { return index >= first && index < first + count; };
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(values.size())));
  if (side > 2 && side * side == values.size() && unit == 2 * side - 1) {
    const auto row_goes = [=](std::size_t row) {
      return as_columns ? row + count >= side : goes(row);
    };
    return keep_if(values,
                   [=](std::size_t at) { return !row_goes(at / side) && !goes(at % side); });
  }
  const std::size_t units = std::max<std::size_t>(1, values.size() / unit);
  keep_if(values, [=](std::size_t at) { return !goes(as_columns ? at % units : at / unit); });
}

class ChoiceShrinker {
 public:
  ChoiceShrinker(Generated start, const ChoiceShrinking& shrinking)
      : best_(std::move(start)), shrinking_(shrinking) {}

  void run() {
    for (int before = -1; before != gains_;) {
      before = gains_;
      for_each_site(&ChoiceShrinker::lower_if_short);
      for_each_site(&ChoiceShrinker::drop_what_it_counts);
      if (gains_ != before) continue;  // What follows costs a run for each value.
      for_each_site(&ChoiceShrinker::drop_runs);
      for_each_site(&ChoiceShrinker::level_runs);
      for_each_site(&ChoiceShrinker::lower_together);
      for_each_site(&ChoiceShrinker::lower_each);
    }
  }

 private:
  using Site = std::string;
  using Edit = std::function<void(Choices&)>;

  static std::vector<Value>& stream_in(Choices& choices, const Site& site) {
    const auto found = std::ranges::find(choices.streams, site, &Stream::site);
    return (found == choices.streams.end() ? choices.streams.emplace_back(Stream{site, {}})
                                           : *found)
        .values;
  }

  /// Empty once the generator no longer draws there.
  std::vector<Value> values_at(const Site& site) const {
    const auto found = std::ranges::find(best_.choices.streams, site, &Stream::site);
    return found == best_.choices.streams.end() ? std::vector<Value>() : found->values;
  }

  void for_each_site(void (ChoiceShrinker::*pass)(const Site&)) {
    for (const Stream& stream : std::vector(best_.choices.streams)) (this->*pass)(stream.site);
  }

  std::optional<Generated> generate(const Edit& edit) {
    if (++runs_ > most_generator_runs) return std::nullopt;
    Choices choices = best_.choices;
    edit(choices);
    return shrinking_.generate(choices);
  }

  /// The same input from fewer choices is a gain too: a generator may draw until a value fits.
  bool attempt(const Edit& edit) {
    std::optional<Generated> made = generate(edit);
    if (!made) return false;
    if (made->text == best_.text ? made->choices.count() >= best_.choices.count()
                                 : !shrinking_.accept(*made))
      return false;
    best_ = std::move(*made);
    ++gains_;
    return true;
  }

  void lower(const Site& site, std::size_t at) {
    Value low = 0;
    for (int tries = 0; at < values_at(site).size() && low < values_at(site)[at]; ++tries) {
      const Value half = (values_at(site)[at] - low) / 2;
      const Value value = low + (tries < 3 ? 0 : half);
      if (!attempt([&](Choices& choices) { stream_in(choices, site)[at] = value; }))
        low = value + 1;
    }
  }

  void lower_each(const Site& site) {
    for (std::size_t at = 0; at < values_at(site).size(); ++at) lower(site, at);
  }

  /// A site that draws only a few times most likely gives a size.
  void lower_if_short(const Site& site) {
    if (values_at(site).size() <= most_draws_of_a_size) lower_each(site);
  }

  Dependents dependents_of(const Site& site) {
    Dependents dependents;
    if (values_at(site).size() != 1 || values_at(site)[0] == 0) return dependents;
    std::optional<Generated> fewer =
        generate([&](Choices& choices) { --stream_in(choices, site)[0]; });
    for (const Stream& stream : best_.choices.streams) {
      const std::size_t left =
          fewer ? stream_in(fewer->choices, stream.site).size() : stream.values.size();
      if (left < stream.values.size()) dependents[stream.site] = stream.values.size() - left;
    }
    return dependents;
  }

  /// To lower a count drops the last entries. This drops any.
  void drop_what_it_counts(const Site& site) {
    for (const bool as_columns : {false, true}) {
      Dependents dependents = dependents_of(site);
      const auto spare = [&] {
        return dependents.empty() ? 0 : static_cast<std::size_t>(values_at(site)[0]);
      };
      // A size's lower limit is not among its choices, so a few more units may be there.
      constexpr std::size_t unseen = 3;
      for (std::size_t count = (spare() + 1) / 2; count > 0; count /= 2) {
        for (std::size_t first = 0; count <= spare() && first < spare() + unseen;) {
          const auto drop = [&](Choices& choices) {
            stream_in(choices, site)[0] -= static_cast<Value>(count);
            for (const auto& [other, unit] : dependents)
              drop_units(stream_in(choices, other), unit, first, count, as_columns);
          };
          if (attempt(drop)) {
            dependents = dependents_of(site);
          } else {
            first += count;
          }
        }
      }
    }
  }

  /// Calls `change` on runs of a stream, long ones first. It says whether the run has gone.
  void for_each_run(const Site& site,
                    const std::function<bool(std::size_t first, std::size_t count)>& change) {
    for (std::size_t count = values_at(site).size(); count > 0; count /= 2) {
      for (std::size_t first = 0; first + count <= values_at(site).size();)
        first += change(first, count) ? 0 : count;
    }
  }

  /// Streams of one length are most likely drawn in one loop, so they lose the same runs.
  void drop_runs(const Site& site) {
    const auto as_long = [&](const Stream& stream) {
      return stream.values.size() == values_at(site).size();
    };
    const auto first_of_them = std::ranges::find_if(best_.choices.streams, as_long);
    if (values_at(site).size() < 2 || first_of_them->site != site) return;
    for_each_run(site, [&](std::size_t first, std::size_t count) {
      return attempt([&](Choices& choices) {
        for (Stream& stream : choices.streams) {
          if (as_long(stream)) drop_units(stream.values, 1, first, count, false);
        }
      });
    });
  }

  void level_runs(const Site& site) {
    for_each_run(site, [&](std::size_t first, std::size_t count) {
      const auto fill_with = [&](Value value) {
        return attempt([&](Choices& choices) {
          std::ranges::fill(std::span(stream_in(choices, site)).subspan(first, count), value);
        });
      };
      const std::vector<Value> values = values_at(site);
      const bool is_low = std::ranges::max(std::span(values).subspan(first, count)) == 0;
      // Where a low draw places a wall, a high one gives the plainer input.
      if (is_low || !fill_with(0)) fill_with(largest_value);
      return false;
    });
  }

  /// Pieces that must stay beside each other can only move all at once.
  void lower_together(const Site& site) {
    if (values_at(site).size() < 2 || std::ranges::max(values_at(site)) == 0) return;
    const auto shift = [&](Choices& choices) {
      for (Value& value : stream_in(choices, site)) value -= value > 0 ? 1 : 0;
    };
    while (attempt(shift)) {
    }
  }

  Generated best_;
  const ChoiceShrinking& shrinking_;
  int gains_ = 0;
  int runs_ = 0;
};

}  // namespace

std::size_t Choices::count() const {
  std::size_t all = 0;
  for (const Stream& stream : streams) all += stream.values.size();
  return all;
}

void shrink_choices(Generated start, const ChoiceShrinking& shrinking) {
  ChoiceShrinker(std::move(start), shrinking).run();
}

void mutate(Choices& choices, Random& random) {
  if (choices.streams.empty()) return;
  std::vector<Value>& values =
      choices.streams[random.between(0, static_cast<int>(choices.streams.size()) - 1)].values;
  if (values.empty()) return;
  const auto at = values.begin() + random.between(0, static_cast<int>(values.size()) - 1);
  const Value other = random.pick(values);
  switch (random.between(0, values.size() == 1 ? 1 : 5)) {
    case 0: *at = std::min(*at, largest_value - 1) + 1; break;
    case 1: *at = random.wide_between(0, std::max<Value>(1, *at)); break;
    case 2: *at = other; break;
    case 3: *at = largest_value; break;
    case 4: values.insert(at, other); break;
    default: values.erase(at);
  }
}

}  // namespace gridstep
