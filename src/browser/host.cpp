#include "browser/host.hpp"

#include "browser/messages.hpp"
#include "browser/worker.hpp"
#include "conclusion/conclusion.hpp"
#include "core/fingerprint.hpp"
#include "core/unicode.hpp"

namespace gridstep::browser {
namespace {

Verdict verdict_named(std::string_view id) {
  Verdict verdict = Verdict::passed;
  while (verdict < Verdict::compile_error && verdict_id(verdict) != id)
    verdict = static_cast<Verdict>(static_cast<int>(verdict) + 1);
  return verdict;
}

Difference difference_of(const Json& limit) {
  using enum Difference::Kind;
  static const std::map<std::string, Difference::Kind> kinds{
      {"lacks", lacks},
      {"stack", stack},
      {"memory", memory},
      {"mixedStreams", mixed_streams},
      {"setOrder", set_order},
      {"noReturn", no_return},
      {"outsideArray", outside_array},
      {"outsideContainer", outside_container}};
  return {kinds.at(limit["kind"]), limit.value("what", ""), limit.value("line", 0)};
}

Outcome outcome_of(const Json& reply) {
  Outcome outcome;
  outcome.verdict = verdict_named(reply["verdict"].get<std::string>());
  outcome.exit_status = reply["status"];
  outcome.read_input = reply["hasRead"];
  outcome.own_seconds = outcome.cpu_seconds = reply["seconds"];
  outcome.output = reply["output"];
  outcome.errors = reply["errors"];
  return outcome;
}

}  // namespace

Submission submission_of(std::string_view language, std::string source) {
  static const std::map<std::string_view, std::pair<Dialect, const char*>> languages{
      {"python", {Dialect::python, ".py"}},
      {"javascript", {Dialect::javascript, ".js"}},
      {"c", {Dialect::c, ".c"}},
      {"cpp", {Dialect::cpp, ".cpp"}}};
  const auto [dialect, extension] = languages.at(language);
  return {.name = std::string("solution") + extension,
          .source = std::move(source),
          .dialect = dialect,
          .extension = extension};
}

class BrowserHost::BrowserExecutable : public Executable {
 public:
  BrowserExecutable(BrowserHost& host, int program, FileAccess access)
      : host_(host), program_(program), access_(access) {}

  Outcome run(const std::string& input, const Attempt& attempt,
              const std::string& setting) override {
    return host_.run(program_, access_, input, attempt, setting);
  }

  void run_batch(std::span<const Task> tasks, const TakeOutcome& take) override {
    for (const auto& [input, attempt, setting] : tasks) {
      if (!take(run(input->program_input(), attempt, setting))) return;
    }
  }

  void allow(FileAccess access) override { access_ = access; }

 private:
  BrowserHost& host_;
  int program_;
  FileAccess access_;
};

std::unique_ptr<Executable> BrowserHost::build(const Submission& submission, FileAccess access) {
  if (submission.purpose != Purpose::judging) return build_as_it_is(submission, access);
  try {
    std::unique_ptr<Executable> built = build_original(submission, access);
    if (has_plain_long(submission)) built->facts.warnings.emplace_back(say::long_is_short_here);
    if (walks_hash_table(submission)) built->facts.warnings.emplace_back(say::hash_order_differs);
    return built;
  } catch (const CompileError& error) {
    // A function that does not compile is tried again as a whole program.
    if (!submission.signature || !submission.has({"main"}))
      require_own_refusal(submission, error.what(), submission.file);
    throw;
  }
}

/// As natively, C++20 is tried only where C++17 fails, and the errors are those of C++17.
std::unique_ptr<BrowserHost::BrowserExecutable> BrowserHost::build_original(Submission submission,
                                                                            FileAccess access) {
  try {
    return build_as_it_is(submission, access);
  } catch (const CompileError& error) {
    if (submission.dialect != Dialect::cpp) throw;
    submission.needs_cpp20 = true;
    try {
      return build_as_it_is(submission, access);
    } catch (const CompileError&) {
      throw CompileError(error);
    }
  }
}

std::unique_ptr<BrowserHost::BrowserExecutable> BrowserHost::build_as_it_is(
    const Submission& submission, FileAccess access) {
  Json order{{"kind", "build"},
             {"file", submission.file},
             {"source", submission.source},
             {"megabytes", submission.megabytes},
             {"needsCpp20", submission.needs_cpp20},
             {"purpose", std::array{"judging", "sanitizing", "experimenting"}.at(
                             static_cast<std::size_t>(submission.purpose))}};
  if (const auto& signature = submission.signature) {
    order["signature"] = {signature->function, signature->integers, signature->row_width};
    order["macros"] = caller_macros(*signature, submission.file);
  }
  if (submission.dialect == Dialect::javascript)
    order["source"] = with_javascript_call(submission.source, submission.signature);
  const Json reply = ask_worker(order);
  if (reply.contains("limit") && submission.purpose == Purpose::judging)
    throw BrowserLimit(difference_of(reply["limit"]).reason());
  if (reply.contains("refusal")) throw CompileError(printable(reply["refusal"].get<std::string>()));
  auto built = std::make_unique<BrowserExecutable>(*this, reply["program"], access);
  built->facts = {.log = reply.value("log", ""), .needed_cpp20 = submission.needs_cpp20};
  if (submission.purpose == Purpose::judging) original_ = reply["program"];
  return built;
}

Outcome BrowserHost::run(int program, FileAccess access, const std::string& input,
                         const Attempt& attempt, const std::string& setting) {
  const Json reply = ask_worker({{"kind", "run"},
                                 {"program", program},
                                 {"input", input},
                                 {"setting", setting},
                                 {"seconds", attempt.cpu_seconds},
                                 {"hashSeed", attempt.hash_seed},
                                 {"folder", std::array{"locked", "empty", "withInput"}.at(
                                                static_cast<std::size_t>(access))}});
  // Each costs the seconds that Python takes to start, and a search could ask for hundreds.
  constexpr int most_losses = 3;
  if (reply.contains("limit")) {
    const Difference difference = difference_of(reply["limit"]);
    if (reply.contains("hasSpoiledWorker") && ++workers_lost_ >= most_losses)
      throw BrowserLimit(difference.reason());
    if (program == original_) differences_.emplace(fingerprint(input), difference);
  }
  Outcome outcome = outcome_of(reply);
  outcome.was_fresh = attempt.fresh;
  return outcome;
}

}  // namespace gridstep::browser
