#include "app/bench/bench.h"

#include <algorithm>

namespace lslab {
namespace {

constexpr double kNoPatience = -1;

}  // namespace

Bench::Bench(int workers)
    : workers_(workers),
      sweep_(LiveSweep::Purpose::kSweep, workers),
      tuning_(LiveSweep::Purpose::kTuning, workers) {}

LiveSweep* Bench::shown() {
  if (view_ == ViewName::kSweep) return &sweep_;
  return view_ == ViewName::kTune ? &tuning_ : nullptr;
}

ViewKeys Bench::keys() const {
  if (view_ == ViewName::kSweep) return {view_, sweep_.over, {.final = sweep_.shows_final}};
  return view_ == ViewName::kTune ? ViewKeys{view_, tuning_.over} : ViewKeys{view_};
}

void Bench::show(const ViewKeys& keys, const Experiment& experiment, double patience) {
  view_ = keys.view;
  LiveSweep* const live = shown();
  if (live != nullptr && !keys.over.empty()) {
    live->over = keys.over;
    live->shows_final = keys.chart.final && live == &sweep_;
  }
  if (live != nullptr && live->over.empty()) live->over = {usual_axis(experiment)};
  follow(experiment, patience);
  const bool put_off = live != nullptr && live->status() == LongWork::Status::kWaiting;
  if (put_off && live->estimated_seconds() <= patience) live->run();
}

void Bench::follow(const Experiment& experiment, double patience) {
  for (LiveSweep* live : {&sweep_, &tuning_}) {
    if (live->over.empty()) continue;  // never shown
    const bool restarted = live->follow(experiment, live == shown() ? patience : kNoPatience);
    if (restarted && live == &tuning_) report_.reset();
  }
}

void Bench::advance() {
  if (report_ || tuning_.sweep() == nullptr || tuning_.status() != LongWork::Status::kDone) return;
  const Experiment experiment = tuned(*tuning_.sweep(), tuning_.standings());
  report_.emplace(experiment, workers_).run();
}

std::vector<LongWork*> Bench::work() {
  std::vector<LongWork*> all{&sweep_, &tuning_};
  if (view_ == ViewName::kTune) std::swap(all[0], all[1]);
  if (report_) all.insert(all.begin(), &*report_);
  return all;
}

}  // namespace lslab
