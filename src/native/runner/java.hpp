#pragma once

#include "native/runner/languages.hpp"

namespace gridstep {

std::string java_file(Workshop& shop, const Submission& submission);
Program prepare_java(Workshop& shop, const Submission& submission, const std::string& file);

}  // namespace gridstep
