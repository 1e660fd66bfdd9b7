// The arms, for a learner that is not ours. An episode is one of the experiment's runs, with the
// odds and the luck that our agents have in it. There is no state to observe.
#pragma once

#include "experiment/experiment.h"
#include "experiment/stepper.h"
#include "labs/bandit/engine/bandit.h"

namespace lslab {

class BanditStepper final : public Stepper {
 public:
  explicit BanditStepper(const Experiment& experiment)
      : experiment_(experiment), bandit_(experiment.values) {
    start(0);
  }

  [[nodiscard]] std::span<const Variable> variables() const override { return {}; }
  [[nodiscard]] int actions() const override { return bandit_.arm_count(); }
  [[nodiscard]] std::vector<double> observation() const override { return {}; }

  State reset() override {
    start(runs_++);
    return {};
  }

  State reset(std::span<const double> /*state*/) override {
    throw InputError(
        "A bandit has no state to start from. Call reset with a seed, or with nothing.");
  }

  void reseed(double seed) override {
    experiment_.values.set(kSeed, kSeed.parse(kSeed.key, to_text(seed)));
    runs_ = 0;
  }

  Step step(double action) override {
    const Payout payout = bandit_.pull(Ints{} + checked_action(action));
    bandit_.move_on();
    return {
        {}, payout.won[0] != 0 ? 1.0 : 0.0, false, ++pulls_ >= experiment_.values.whole(kSteps)};
  }

 private:
  void start(int run) {
    const Random random = experiment_.random_for_run(experiment_.values.whole(kFirstRun) + run);
    auto randoms = by_lane<std::array<Random, kLanes>>([&](int /*lane*/) { return random; });
    bandit_.start_runs(randoms);
    pulls_ = 0;
  }

  Experiment experiment_;
  Bandit bandit_;
  int runs_ = 0;
  int pulls_ = 0;
};

}  // namespace lslab
