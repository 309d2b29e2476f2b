#include "engine/lines/meter.hpp"

#include "engine/lines/weave.hpp"

namespace gridstep {
namespace {

// A meter's work is counted in statements, so a search ends alike on every machine. Python runs a
// counted statement in about a quarter of a microsecond, and a new process costs some 100,000.
constexpr std::int64_t most_work = 40'000'000;
constexpr std::int64_t work_of_a_process = 100'000;
constexpr int fuel_of_a_run = 1 << 19;
constexpr int times_quicker_than_python = 20;

class CopyMeter : public CoverageMeter {
 public:
  CopyMeter(std::string file, std::string source)
      : file_(std::move(file)), source_(std::move(source)) {}

  bool start(Dialect dialect, const BuildCopy& build) {
    std::optional<Syntax> syntax = syntax_of(source_, dialect);
    if (!syntax) return false;
    listing_ = std::make_unique<Listing>(std::move(*syntax));
    speed_ = dialect == Dialect::python ? 1 : times_quicker_than_python;
    return tolerating_refusal([&] { run_ = build(counting_copy(*listing_)); });
  }

  std::vector<Coverage> measure(std::span<const CasePtr> inputs) override {
    std::vector<Task> tasks;
    for (const CasePtr& input : inputs)
      tasks.push_back({input,
                       {.fresh = false, .cpu_seconds = 1, .own_seconds = 3},
                       plain_setting(speed_ * fuel_of_a_run)});
    std::vector<Coverage> all;
    const auto take = [&](const Outcome& outcome) {
      Coverage counts = footprints_in(outcome.errors).counts;
      note(counts, outcome.was_fresh);
      all.push_back(outcome.verdict == Verdict::passed ? std::move(counts) : Coverage());
      return !is_spent();
    };
    if (!is_spent() && !tolerating_refusal([&] { run_(tasks, take); })) work_ = most_work;
    all.resize(inputs.size());
    return all;
  }

  std::optional<LinesNeverRun> lines_never_run() const override {
    if (reached_.empty()) return std::nullopt;
    std::set<const Node*> called{nullptr};
    for (const std::size_t statement : reached_)
      called.insert(listing_->places.at(statement).function);
    std::set<int> all;
    std::set<int> missed;
    for (std::size_t at = 0; at < listing_->places.size(); ++at) {
      const StatementPlace& place = listing_->places[at];
      if (!can_be_watched(place) || !called.contains(place.function)) continue;
      const int line = line_of(source_, place.statement().text);
      all.insert(line);
      if (!reached_.contains(at)) missed.insert(line);
    }
    return LinesNeverRun{file_, {missed.begin(), missed.end()}, all.size()};
  }

  bool is_spent() const override { return work_ >= most_work; }

 private:
  /// The verdict stands without a meter.
  static bool tolerating_refusal(const std::function<void()>& action) {
    try {
      action();
    } catch (const CopyRefused&) {
      return false;
    } catch (const Failure&) {
      return false;
    }
    return true;
  }

  void note(const Coverage& counts, bool took_a_process) {
    work_ += took_a_process ? work_of_a_process : 0;
    for (const auto& [statement, runs] : counts) {
      if (statement < listing_->places.size()) reached_.insert(statement);
      work_ += runs / speed_;
    }
  }

  std::string file_;
  std::string source_;
  std::unique_ptr<Listing> listing_;
  RunBatch run_;
  int speed_ = 1;
  std::set<std::size_t> reached_;
  std::int64_t work_ = 0;
};

}  // namespace

std::unique_ptr<CoverageMeter> start_meter(std::string file, std::string source, Dialect dialect,
                                           const BuildCopy& build) {
  auto meter = std::make_unique<CopyMeter>(std::move(file), std::move(source));
  return meter->start(dialect, build) ? std::move(meter) : nullptr;
}

}  // namespace gridstep
