#include "cli/command.hpp"
#include "cli/messages.hpp"
#include "render/rules_text.hpp"

namespace gridstep::cli {
namespace {

Status run_rules(const Request& request) {
  print(rules_text(request.problem(), request.style()));
  return done;
}

}  // namespace

Command rules_command() {
  return {"rules",  "PROBLEM", 1, 1, say::rules_summary, {}, {"gridstep rules maze --lang ko"},
          run_rules};
}

}  // namespace gridstep::cli
