// A playback in which all agents' runs go step by step together, and can be changed on the way.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "app/playback.h"

namespace lslab {

class SteppedStage : public Playback {
 public:
  void open(const Experiment& experiment) override;
  void show(const Experiment& experiment) override;
  bool update(double seconds, const HasTime& has_time) override;

  // In steps made.
  [[nodiscard]] int position() const final { return target_; }
  [[nodiscard]] Range positions() const final;
  // Going back is replaying.
  void seek(int position) final;
  void step_once() final;
  void toggle_play() final;
  void set_run(int run) final;
  [[nodiscard]] std::span<const Speed> speeds() const final;
  void set_sandbox(Sandbox sandbox) final;
  Experiment leave_sandbox() final;
  // Lags behind `position` during a long replay.
  [[nodiscard]] int steps() const { return steps_; }
  [[nodiscard]] bool finished() const { return steps_ == positions().max; }
  // How far the time has gone towards the next step, from 0 to 1.
  [[nodiscard]] double phase() const { return owed_; }

 protected:
  SteppedStage();

  // Makes it at this step, and again in every replay. Throws an InputError if there are too many.
  void change(Change change);
  virtual void make(const Change& change) = 0;
  // If the user goes back to before it. Other changes come along, and so stay in sight.
  [[nodiscard]] virtual bool waits_at_its_step(const Change& /*change*/) const { return false; }
  [[nodiscard]] virtual Experiment with_sandbox() const = 0;

  virtual void start_tracks() = 0;
  virtual void step_tracks() = 0;

 private:
  void restart();
  void make_due_changes();
  void catch_up(const HasTime& has_time);

  std::size_t made_ = 0;
  int steps_ = 0;
  int target_ = 0;
  double owed_ = 0;
};

}  // namespace lslab
