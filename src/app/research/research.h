// Which view of one lab is shown, and the work behind its sweep and its tuning. Their results stay
// for as long as they are still those of the experiment.
#pragma once

#include <optional>
#include <vector>

#include "app/research/live_sweep.h"
#include "app/session.h"
#include "experiment/view_keys.h"

namespace lslab {

class Research {
 public:
  explicit Research(Computing computing);

  // With no axes in `keys`, a sweep keeps those that it had.
  void show(const ViewKeys& keys, const Experiment& experiment, double unasked_seconds);
  void follow(const Experiment& experiment, double unasked_seconds);
  // Each axis stays with its agent. It takes effect at the next `follow`.
  void remove_agent(int agent);
  void forget_tuning_axes() { tuning_.over.clear(); }
  // Starts the report once the tuning is done.
  void advance();

  [[nodiscard]] PageView view() const { return view_; }
  [[nodiscard]] ViewKeys keys() const;
  // The sweep or tuning in view, if any.
  [[nodiscard]] LiveSweep* shown();
  // The tuned experiment, on the user's own seed.
  [[nodiscard]] Session* report() { return report_ ? &*report_ : nullptr; }
  [[nodiscard]] std::vector<LongWork*> work();

 private:
  Computing computing_;
  PageView view_ = PageView::kWatch;
  LiveSweep sweep_;
  LiveSweep tuning_;
  std::optional<Session> report_;
};

}  // namespace lslab
