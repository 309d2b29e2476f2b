#include "engine/search/contrast.hpp"
namespace gridstep {
std::optional<Contrast> find_contrast(const Problem&, const Sample&) { return std::nullopt; }
}
