// The wrong variants of the rules, by which mistakes are known.
#include "rules.hpp"

namespace gridstep::escape {
namespace {

template <Mark ignored>
struct GrowsOver : Escape {
  using Escape::Escape;
  bool can_grow_to(Cell cell) const override {
    return Escape::can_grow_to(cell) ||
           (space.rect_of(ground).contains(cell) && space.marks[cell] == ignored);
  }
};

/// A base for the variants that go wrong across one edge of the cube, in one direction.
struct WrongAtEdge : Escape {
  int from;
  int to;
  WrongAtEdge(const Record& input, int from_face, int to_face)
      : Escape(input), from(from_face), to(to_face) {}
  bool crosses_edge(Cell at, Cell step) const {
    return space.face_of(at) == from && space.face_of(space.neighbour(at, step)) == to;
  }
};

/// Lands at the mirror image of the right place.
struct MirrorsEdge : WrongAtEdge {
  using WrongAtEdge::WrongAtEdge;
  Cell neighbour(Cell at, Cell step) const override {
    if (!crosses_edge(at, step)) return space.neighbour(at, step);
    const Rect face = space.rect_of(from);
    const Cell mirrored = top_left(face) + bottom_right(face) - at;
    return space.neighbour(step.row == 0 ? Cell{mirrored.row, at.col} : Cell{at.row, mirrored.col},
                           step);
  }
};

struct NeverCrossesEdge : WrongAtEdge {
  using WrongAtEdge::WrongAtEdge;
  Cell neighbour(Cell at, Cell step) const override {
    return crosses_edge(at, step) ? at : space.neighbour(at, step);
  }
};

struct GrowsOneTurnLate : Escape {
  using Escape::Escape;
  bool is_due(const Anomaly& anomaly, int turn) const override {
    return turn > 1 && Escape::is_due(anomaly, turn - 1);
  }
};

struct GrowsOneTurnEarly : Escape {
  using Escape::Escape;
  bool is_due(const Anomaly& anomaly, int turn) const override {
    return Escape::is_due(anomaly, turn + 1);
  }
};

/// An anomaly grows in turns v, 2v, 4v and so on.
struct DoublesPeriod : Escape {
  using Escape::Escape;
  bool is_due(const Anomaly& anomaly, int turn) const override {
    return Escape::is_due(anomaly, turn) &&
           std::has_single_bit(static_cast<unsigned>(turn / anomaly.period));
  }
};

struct NeverGrows : Escape {
  using Escape::Escape;
  bool is_due(const Anomaly& /*anomaly*/, int /*turn*/) const override { return false; }
};

}  // namespace

std::vector<KnownMistake> mistakes() {
  std::vector<Form> gates;
  std::vector<Form> seams;
  for (int face = south; face <= west; ++face) {
    gates.push_back(playing_with<MirrorsEdge>(face, ground));
    for (const int to : {(face + 1) % 4, (face + 3) % 4})
      seams.push_back(playing_with<NeverCrossesEdge>(face, to));
    seams.push_back(playing_with<MirrorsEdge>(top, face));
  }
  return {
      {say::anomaly_not_stopped, {playing<GrowsOver<exit_mark>>(), playing<GrowsOver<obstacle>>()}},
      {say::gate_misplaced, gates},
      {say::seam_wrong, seams},
      {say::no_minus_one, {when(say::gate_not_reached), when(say::is_trapped)}},
      {say::anomaly_timing,
       {playing<GrowsOneTurnLate>(), playing<GrowsOneTurnEarly>(), playing<DoublesPeriod>(),
        playing<NeverGrows>()}}};
}

}  // namespace gridstep::escape
