// A series of experiments in the page, as far as the workers have got with it.
#pragma once

#include <optional>

#include "app/work.h"
#include "experiment/sweep_run.h"
#include "experiment/tuning.h"

namespace lslab {

class LiveSeries : public LongWork {
 public:
  std::optional<WorkOrder> next_order() override;
  void accept(const WorkOrder& order, std::string_view bytes) override;

  [[nodiscard]] const SweepStandings& standings() const { return standings_; }
  // For files. None if the results have outgrown the page.
  [[nodiscard]] std::optional<Batch> batch_at(int point) const;

  [[nodiscard]] int finished() const override { return finished_; }
  [[nodiscard]] int total() const override { return static_cast<int>(standings_.size()); }
  [[nodiscard]] double estimated_seconds() const override { return run_.estimated_seconds(); }

 protected:
  explicit LiveSeries(Computing computing) : computing_(computing) {}

  // With those finished whose results the page still has.
  void start(int points, SweepRun::PointAt at, double unasked_seconds);
  void take_back_orders() override { run_.take_back_pieces(); }

 private:
  Computing computing_;
  SweepRun run_{0, nullptr, 1};
  SweepStandings standings_;
  int finished_ = 0;
};

}  // namespace lslab
