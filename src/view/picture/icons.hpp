// What each shape looks like. All of these are for a cell of side 1 about the origin.
#pragma once

#include "view/picture/picture.hpp"

namespace gridstep {

/// In a cell smaller than this many pixels, a piece is its outline alone.
inline constexpr double smallest_detailed = 14;

/// With its label and its facing, but without the value of a ground. Not for a body.
Symbol icon_of(const Sprite& sprite, bool is_detailed);
/// The value of a ground. It makes way where something else is in the cell.
Symbol value_of(const Sprite& sprite, bool is_shared);
/// A piece of several cells, about the centre of `sprite.at`. Its label fills that cell, unless
/// there is room to spare.
Symbol body_of(const Sprite& sprite, bool is_roomy);
/// The pale ground of an area, for a cell that has no other.
Symbol area_ground(Tint tint);
/// Says that a square has turned.
Symbol turn_icon();

}  // namespace gridstep
