// Random inputs, from a format alone.
#pragma once

#include <map>

#include "engine/model/case.hpp"
#include "kit/record.hpp"

namespace gridstep {

/// Single numbers that are given and not drawn, by name.
using Given = std::map<std::string_view, int>;

/// An input within the format's limits. It may still break a guarantee, and is then drawn again.
Record random_input(const Format& format, Random& random, Size size, const Given& given = {});

/// A named way to make inputs. What `make` gives is dropped if it is not legal.
struct Generator {
  std::string_view name;
  Size size;
  int count;  ///< In a default check.
  std::function<Record(const Format&, Random&)> make;
};

/// One for each size. `arrange` may give each random input the structure that its problem needs.
std::vector<Generator> usual_generators(void (*arrange)(Record&, Random&) = nullptr);

/// The same, for a problem whose inputs are all made by `make`.
std::vector<Generator> own_generators(Record (*make)(const Format&, Random&, Size));

/// Adds generators for shapes that random inputs seldom have. All stay in the order of their sizes.
void add_generators(std::vector<Generator>& generators, const std::vector<Generator>& more);

/// The cells of `area` in a random order, to take different ones from.
std::vector<Cell> shuffled_cells(Rect area, Random& random);

/// Lets `other` make that share of the generator's inputs. Probes come from the tiny generator
/// alone, so this is how a mistake that needs a large input gets some.
void mix_in(Generator& generator, int percent, Record (*other)(const Format&, Random&));

}  // namespace gridstep
