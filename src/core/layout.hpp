#pragma once

#include <string_view>

namespace gridstep {

/// Throws a ParseError at the first place where `text` differs from `exact`, which is the same
/// input as the judge would write it.
void require_exact_layout(std::string_view text, std::string_view exact);

}  // namespace gridstep
