// A sweep or a tuning in the page, as far as the workers have got with it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/work.h"
#include "core/language.h"
#include "experiment/sweep_run.h"
#include "experiment/tuning.h"

namespace lslab {

class LiveSweep final : public LongWork {
 public:
  enum class Purpose : std::uint8_t { kSweep, kTuning };

  LiveSweep(Purpose purpose, Computing computing) : purpose_(purpose), computing_(computing) {}

  // Starts again if that changes any point, and returns whether it did.
  bool follow(const Experiment& experiment, double unasked_seconds);
  // Throws an InputError if `axes` do not suit the experiment.
  [[nodiscard]] Sweep plan(const Experiment& experiment,
                           const std::vector<std::string>& axes) const;

  std::optional<WorkOrder> next_order() override;
  void accept(const WorkOrder& order, std::string_view bytes) override;

  // None if the axes do not suit the experiment; `error` then says why.
  [[nodiscard]] const Sweep* sweep() const { return run_ ? &run_->sweep() : nullptr; }
  [[nodiscard]] std::string error(const Experiment& experiment) const;
  [[nodiscard]] const SweepStandings& standings() const { return standings_; }

  // For files. None if the results have outgrown the page.
  [[nodiscard]] std::optional<Batch> batch_at(int point) const;

  [[nodiscard]] int finished() const override { return finished_; }
  [[nodiscard]] int total() const override { return static_cast<int>(standings_.size()); }
  [[nodiscard]] std::string_view unit() const override { return N_("point"); }
  [[nodiscard]] double estimated_seconds() const override {
    return run_ ? run_->estimated_seconds() : 0;
  }

  std::vector<std::string> over;  // takes effect at the next `follow`
  bool shows_final = false;
  bool wanted = false;  // once it has been shown

 protected:
  void take_back_orders() override { run_->take_back_pieces(); }

 private:
  Purpose purpose_;
  Computing computing_;
  std::optional<SweepRun> run_;

  SweepStandings standings_;

  int finished_ = 0;
};

}  // namespace lslab
