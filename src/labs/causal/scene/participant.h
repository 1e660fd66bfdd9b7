// The user watches the trials of some problems, rates each, and is then fitted like any study.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/random.h"
#include "labs/causal/engine/fit.h"
#include "labs/causal/scene/ratings_code.h"

namespace lslab {

class Participant {
 public:
  static constexpr int kProblems = RatingsCode::kRatings;
  static constexpr int kTrials = 12;

  // `random` shuffles the problems, and the trials of each.
  explicit Participant(Random random);

  static std::span<const Table> tables();

  // Shows trials as time passes, and returns whether any are still to come.
  bool update(double seconds);
  void show_all_trials() { seconds_ = kTrials * kSecondsPerTrial; }
  // Moves on to the next problem. Does nothing before all this one's trials have been shown.
  void rate(double rating);

  [[nodiscard]] int problem() const { return static_cast<int>(ratings_.size()); }
  [[nodiscard]] const std::vector<double>& ratings() const { return ratings_; }
  // Each is one of `kCells`, by its index.
  [[nodiscard]] std::span<const int> trials_shown() const;
  [[nodiscard]] bool watching() const { return !fit_ && trials_shown().size() < kTrials; }
  // Once all are rated.
  [[nodiscard]] const std::optional<StudyFit>& fit() const { return fit_; }

  [[nodiscard]] RatingsCode code() const;

  int tag = 0;                           // for the code
  std::optional<double> pending_rating;  // where the slider is, once it has been touched

 private:
  static constexpr double kSecondsPerTrial = 0.625;

  void start_problem();

  Random random_;
  std::vector<Table> tables_;
  std::vector<double> ratings_;
  std::vector<int> trials_;
  double seconds_ = 0;
  std::optional<StudyFit> fit_;
};

}  // namespace lslab
