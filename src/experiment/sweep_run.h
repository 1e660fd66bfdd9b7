// Deals out a series of experiments, such as a sweep's points, and hands each one's batch back when
// it is finished.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "experiment/batch.h"
#include "experiment/sweep.h"

namespace lslab {

class SweepRun {
 public:
  struct Piece {
    int point = 0;
    Chunk chunk;
  };

  using PointAt = std::function<Experiment(int point)>;

  SweepRun(int points, PointAt at, int workers);
  SweepRun(const Sweep& sweep, int workers)
      : SweepRun(sweep.size(), [sweep = sweep](int point) { return sweep.at(point); }, workers) {}

  // For a point whose result is known. Call it before anything is dealt.
  void skip(int point);

  std::optional<Piece> next_piece();
  // Returns the point's batch if this finishes it.
  std::optional<Batch> add(Piece piece, const Tally& tally);
  // The results of the pieces that are out will not come, so they are dealt again.
  void take_back_pieces();

  [[nodiscard]] int size() const { return static_cast<int>(skipped_.size()); }
  [[nodiscard]] Experiment at(int point) const { return at_(point); }
  [[nodiscard]] int workers() const { return workers_; }
  [[nodiscard]] double estimated_seconds() const { return seconds_ / workers_; }

 private:
  PointAt at_;
  int workers_;
  double seconds_ = 0;
  std::vector<bool> skipped_;
  std::map<int, Batch> open_;
  int opened_ = 0;
  int out_ = 0;
};

// Finishes `run` on its number of threads, this one among them. `on_point` is called by one thread
// at a time.
void finish(SweepRun& run, const std::function<void(int point, const Batch&)>& on_point);

}  // namespace lslab
