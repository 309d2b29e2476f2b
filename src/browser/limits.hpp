// Tells what may be the browser's doing from what is the solution's own fault.
#pragma once

#include <map>

#include "check/submission.hpp"
#include "conclusion/evidence.hpp"

namespace gridstep::browser {

/// What stands in the way is the browser, and may be no fault of the solution's.
class BrowserLimit : public Failure {
 public:
  using Failure::Failure;
};

/// A point in a run from which it may go otherwise than on a judge.
struct Difference {
  enum class Kind {
    lacks,              ///< It needs `what`, which the page does not have.
    stack,              ///< The browser's own stack has run out.
    memory,             ///< It was stopped, in case it should fill the browser's memory.
    mixed_streams,      ///< It has parted the streams of C and C++, and uses both.
    set_order,          ///< It has walked a set whose order is another here.
    no_return,          ///< The function on `line` has ended without its value.
    outside_array,      ///< With the index `what`, on `line`.
    outside_container,  ///< Such as a vector.
  };

  Kind kind;
  std::string what;
  int line = 0;

  Message reason() const;
};

/// The first that was met on each input, by the input's fingerprint.
using Differences = std::map<std::string, Difference>;

/// `long` has 32 bits here, and 64 on a judge.
bool has_plain_long(const Submission& submission);

/// The order of an unordered_map or an unordered_set is another here than on a judge.
bool walks_hash_table(const Submission& submission);

/// Throws BrowserLimit if a judge may accept what has been refused here with this text.
void require_own_refusal(const Submission& submission, std::string_view compiler_text,
                         std::string_view file);

/// Throws BrowserLimit if the verdict that was found may be the browser's doing.
void require_own_verdict(const Submission& submission, const Finding& finding,
                         const Differences& differences);

/// For C and C++, once the lines have been found.
void warn_of_stray_memory(const Submission& submission, Evidence& evidence);

}  // namespace gridstep::browser
