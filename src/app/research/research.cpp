#include "app/research/research.h"

#include <algorithm>

namespace lslab {

Research::Research(Computing computing)
    : computing_(computing),
      sweep_(LiveSweep::Purpose::kSweep, computing),
      tuning_(LiveSweep::Purpose::kTuning, computing) {}

LiveSweep* Research::shown() {
  if (view_ == PageView::kSweep) return &sweep_;
  return view_ == PageView::kTune ? &tuning_ : nullptr;
}

ViewKeys Research::keys() const {
  if (view_ == PageView::kSweep) return {view_, sweep_.over, {.final = sweep_.shows_final}};
  return view_ == PageView::kTune ? ViewKeys{view_, tuning_.over} : ViewKeys{view_};
}

void Research::show(const ViewKeys& keys, const Experiment& experiment, double unasked_seconds) {
  view_ = keys.view;
  LiveSweep* const live = shown();
  if (live != nullptr) live->wanted = true;
  if (live != nullptr && !keys.over.empty()) {
    live->over = keys.over;
    live->shows_final = keys.chart.final && live == &sweep_;
  }

  follow(experiment, unasked_seconds);
  const bool put_off = live != nullptr && live->status() == LongWork::Status::kWaiting;
  if (put_off && live->estimated_seconds() <= unasked_seconds) live->run();
}

void Research::follow(const Experiment& experiment, double unasked_seconds) {
  for (LiveSweep* live : {&sweep_, &tuning_}) {
    if (!live->wanted) continue;
    if (live == &sweep_ && live->over.empty()) live->over = {usual_axis(experiment)};
    const bool restarted =
        live->follow(experiment, live == shown() ? unasked_seconds : LongWork::kAlwaysAsk);
    if (restarted && live == &tuning_) report_.reset();
  }
  advance();
}

void Research::remove_agent(int agent) {
  for (LiveSweep* live : {&sweep_, &tuning_}) {
    std::erase_if(live->over, [&](const std::string& axis) {
      return axis.starts_with(agent_key(agent) + ".");
    });
    for (int later = agent + 1; later < kMostAgents; ++later) {
      for (std::string& axis : live->over) {
        if (axis.starts_with(agent_key(later) + "."))
          axis.replace(0, axis.find('.'), agent_key(later - 1));
      }
    }
  }
}

void Research::advance() {
  if (report_ || tuning_.sweep() == nullptr || tuning_.status() != LongWork::Status::kDone) return;
  const Experiment experiment = tuned(*tuning_.sweep(), tuning_.standings());
  report_.emplace(experiment, computing_).run();
}

std::vector<LongWork*> Research::work() {
  std::vector<LongWork*> all{&sweep_, &tuning_};
  if (view_ == PageView::kTune) std::swap(all[0], all[1]);
  if (report_) all.insert(all.begin(), &*report_);
  return all;
}

}  // namespace lslab
