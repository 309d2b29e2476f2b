// The options that several commands take.
#pragma once

#include "native/cli/command.hpp"
#include "native/cli/messages.hpp"

namespace gridstep::cli {

inline constexpr Option from_option{"--from", "TURN", say::from_help};
inline constexpr Option to_option{"--to", "TURN", say::to_help};
inline constexpr Option window_option{"--window", "ROWSxCOLS", say::window_help};
inline constexpr Option at_option{"--at", "ROW,COL", say::at_help};

inline constexpr Option seed_option{"--seed", "N", say::seed_help};
inline constexpr Option plain_option{"--plain", "", say::plain_help};
inline constexpr Option force_option{"--force", "", say::force_help};

inline constexpr int farthest_turn = 1'000'000'000;

std::uint64_t read_seed(const Request& request);
/// Which turns and which part of the board to show.
TraceOptions read_range(const Request& request, const Problem& problem, Window window);

}  // namespace gridstep::cli
