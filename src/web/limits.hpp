// Tells what may be the browser's doing from what is the solution's own fault.
#pragma once

#include "check/submission.hpp"
#include "view/report/report.hpp"

namespace gridstep::web {

/// What stands in the way is the browser, and may be no fault of the solution's.
class BrowserLimit : public Failure {
 public:
  using Failure::Failure;
};

/// `long` has 32 bits here, and 64 on a judge.
bool has_plain_long(const Submission& submission);

/// Throws BrowserLimit if a judge may accept what has been refused here with this text.
void require_own_refusal(const Submission& submission, std::string_view compiler_text,
                         std::string_view file);

/// Throws BrowserLimit if the failure that was found may be the browser's doing.
void require_own_failure(const Submission& submission, const Finding& finding);

/// Throws the BrowserLimit of a run that has ended the interpreter itself, with this error.
[[noreturn]] void give_up_on_python(std::string_view errors);

/// For C and C++, once the lines have been found.
void warn_of_stray_memory(const Submission& submission, Report& report);

}  // namespace gridstep::web
