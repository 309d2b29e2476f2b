// Which of the mistakes that the probes suggest stand up to the rest of the evidence.
#pragma once

#include "conclusion/evidence.hpp"

namespace gridstep {

/// None for a mistake that no problem lists, such as extra output, which shows on any input.
std::vector<Form> forms_of(const Problem& problem, const Diagnosis& diagnosis);

/// Whether some form of the mistake shows on this input.
bool explains(const Problem& problem, const Diagnosis& diagnosis, const Case& input);

/// Whether it stays the first name whatever the edits find.
bool is_settled(const Evidence& evidence, const Diagnosis& diagnosis);

/// First the one that shows on the smallest failing input, if any does.
std::vector<Diagnosis> standing_names(const Evidence& evidence);

}  // namespace gridstep
