// How each shape looks. Every one differs in its form, and not only in its colour.
#pragma once

#include <span>

#include "engine/model/scene.hpp"
#include "view/picture/canvas.hpp"

namespace gridstep {

/// Figures in a cell of size 1 about the origin.
using Icon = std::vector<Figure>;

/// Below this size, a piece shows no number and no detail.
inline constexpr double smallest_detailed = 12;

std::span<const Icon> icons();
/// A piece that carries a number, or is drawn small, is a plain outline.
std::size_t icon_of(const Sprite& sprite, double size);
/// How many cells wide a piece is drawn. On a crowded board the few that matter must stand out.
double growth_of(Shape shape, double size);
/// The mark on a square that has turned.
std::size_t turn_icon();
/// For the number on a piece.
Paint number_paint(Shape shape);

}  // namespace gridstep
