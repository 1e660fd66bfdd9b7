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

  [[nodiscard]] virtual bool sandboxed() const = 0;
  // The experiment with whatever has been dragged in it, and the agents' labels there.
  [[nodiscard]] virtual Experiment with_sandbox() const = 0;
  [[nodiscard]] virtual std::vector<std::string> labels() const = 0;

  Playback* playback() final { return this; }

  void reset() { seek(static_cast<int>(positions().min)); }
  void set_speed(int index) { speed_ = index; }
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

  static int within(Range range, int number) {
    return static_cast<int>(std::clamp<double>(number, range.min, range.max));
  }

  Experiment experiment_;
  int run_ = 0;
  int focus_ = -1;
  int speed_;
  bool playing_ = true;
};

}  // namespace lslab
