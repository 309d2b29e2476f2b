#include "native/runner/warm_compiler.hpp"

namespace gridstep {
namespace {

void copy_files(const Path& from, const Path& to) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(from)) {
    if (!entry.is_regular_file()) continue;
    const Path copy = to / entry.path().lexically_relative(from);
    make_folders(copy.parent_path());
    write_file(copy, read_file(entry.path()));
  }
}

}  // namespace

Outcome WarmCompiler::run(const Job& job, const Path& folder, const std::vector<Path>& visible) {
  // A full disk moves the cache elsewhere.
  if (!keeper_ || work_.path.parent_path() != folder.parent_path()) {
    work_ = cache_.scratch();
    keeper_ = sandbox_.start({visible, work_.path, true});
  }
  for (const auto& entry : std::filesystem::directory_iterator(work_.path))
    std::filesystem::remove_all(entry.path());
  copy_files(folder, work_.path);
  Outcome outcome = keeper_->run(job);
  const bool did_not_start = outcome.verdict == Verdict::compile_error;
  if (did_not_start) outcome = keeper_->run({job.command, job.limits});
  copy_files(work_.path, folder);
  return outcome;
}

}  // namespace gridstep
