#include "native/runner/batch.hpp"

#include <future>
#include <mutex>

namespace gridstep {

void run_side_by_side(std::size_t workers, std::size_t count,
                      const std::function<Outcome(std::size_t worker, std::size_t task)>& run,
                      const TakeOutcome& take) {
  std::vector<std::future<Outcome>> done(count);
  std::mutex mutex;
  std::size_t started = 0;
  std::size_t taken = 0;
  bool is_over = false;
  const auto work = [&](std::size_t worker) {
    std::unique_lock lock(mutex);
    while (!is_over && started < count) {
      const std::size_t task = started++;
      std::packaged_task<Outcome()> job([&] { return run(worker, task); });
      lock.unlock();
      job();
      lock.lock();
      done[task] = job.get_future();
      while (!is_over && taken < count && done[taken].valid()) {
        is_over = true;  // It stays so if this throws.
        is_over = !take(done[taken++].get());
      }
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t worker = 1; worker < workers; ++worker)
    helpers.push_back(std::async(std::launch::async, work, worker));
  work(0);
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace gridstep
