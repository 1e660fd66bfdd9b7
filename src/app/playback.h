// A scene that plays one run of every agent, side by side.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/scene.h"

namespace lslab {

struct Speed {
  std::string_view label;
  double rate;  // in the scene's own unit; 0 is as fast as can be computed
};

class Playback : public Scene {
 public:
  // Where the scrubber is, and where it can be, as the user counts.
  [[nodiscard]] virtual int position() const = 0;
  [[nodiscard]] virtual Range positions() const = 0;
  virtual void seek(int position) = 0;
  virtual void step_once() = 0;
  virtual void toggle_play() = 0;
  virtual void set_run(int run) = 0;
  virtual void set_focus(int agent) = 0;
  [[nodiscard]] virtual std::span<const Speed> speeds() const = 0;

  // The setting that a change stands in for. None if the experiment has no room for that change.
  [[nodiscard]] virtual const Setting* setting_of(const Change& change,
                                                  const Experiment& experiment) const = 0;
  // Every change must have its setting.
  virtual void set_sandbox(Sandbox sandbox) = 0;
  // Finishes any replay, and gives the experiment that the stage then shows. The stage goes to
  // where that experiment will look the same.
  virtual Experiment leave_sandbox() = 0;
  // The agents' labels, with whatever has been dragged.
  [[nodiscard]] virtual std::vector<std::string> labels() const = 0;

  Playback* playback() final { return this; }

  void reset() { seek(static_cast<int>(positions().min)); }
  void set_speed(int index) { speed_ = index; }
  [[nodiscard]] const Sandbox& sandbox() const { return sandbox_; }
  [[nodiscard]] bool sandboxed() const { return !sandbox_.empty(); }
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] int speed() const { return speed_; }
  [[nodiscard]] int run() const { return run_; }
  [[nodiscard]] int focus() const { return focus_; }
  [[nodiscard]] Range runs() const {
    const double first = experiment_.values.number(kFirstRun);
    return {first, first + experiment_.values.number(kRuns) - 1, true};
  }

 protected:
  explicit Playback(int speed) : speed_(speed) {}

  // For `setting_of`: `setting`, if the change's agent has it and the value is allowed.
  static const Setting* dragged_setting(const Setting& setting, const Change& change,
                                        const Experiment& experiment) {
    const bool fits = change.agent >= 1 && change.agent <= experiment.agent_count() &&
                      experiment.agents[change.agent - 1].values.has(setting) &&
                      change.value >= setting.range->min && change.value <= setting.range->max;
    return fits ? &setting : nullptr;
  }

  static int within(Range range, int number) {
    return static_cast<int>(std::clamp<double>(number, range.min, range.max));
  }

  Experiment experiment_;
  Sandbox sandbox_;
  int run_ = 0;
  int focus_ = -1;
  int speed_;
  bool playing_ = true;
};

}  // namespace lslab
