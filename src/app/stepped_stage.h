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
  [[nodiscard]] bool sandboxed() const final { return !changes_.empty(); }

  virtual void undo_changes() { show(experiment_); }
  // Lags behind `position` during a long replay.
  [[nodiscard]] int steps() const { return steps_; }
  [[nodiscard]] bool finished() const { return steps_ == positions().max; }
  // How far the time has gone towards the next step, from 0 to 1.
  [[nodiscard]] double phase() const { return owed_; }

 protected:
  // What a change does when the user goes back to before it.
  enum class OnRewind : std::uint8_t { kComesAlong, kWaitsAtItsStep };

  explicit SteppedStage(OnRewind on_rewind);

  // Makes it now, in place of any later ones, and again in every replay.
  void change(std::function<void()> make);

  virtual void start_tracks() = 0;
  virtual void step_tracks() = 0;

 private:
  struct Change {
    int step;
    std::function<void()> make;
  };

  void restart();
  void make_due_changes();
  void catch_up(const HasTime& has_time);

  OnRewind on_rewind_;
  std::vector<Change> changes_;
  std::size_t made_ = 0;
  int steps_ = 0;
  int target_ = 0;
  double owed_ = 0;
};

}  // namespace lslab
