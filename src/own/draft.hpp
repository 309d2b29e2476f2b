// Writes a first format for a user's own problem, from its samples.
#pragma once

#include "core/message.hpp"

namespace gridstep {

/// The formats that fit all of these tidied inputs, the likeliest first. Their comments say what
/// was guessed. Each range is what the samples show.
std::vector<Message> draft_formats(const std::vector<std::string>& samples);

}  // namespace gridstep
