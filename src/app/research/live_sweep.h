// A sweep or a tuning in the page.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/live_series.h"
#include "core/language.h"
#include "experiment/sweep_run.h"
#include "experiment/tuning.h"

namespace lslab {

class LiveSweep final : public LiveSeries {
 public:
  enum class Purpose : std::uint8_t { kSweep, kTuning };

  LiveSweep(Purpose purpose, Computing computing) : LiveSeries(computing), purpose_(purpose) {}

  // Starts again if that changes any point, and returns whether it did.
  bool follow(const Experiment& experiment, double unasked_seconds);
  // Throws an InputError if `axes` do not suit the experiment.
  [[nodiscard]] Sweep plan(const Experiment& experiment,
                           const std::vector<std::string>& axes) const;

  // None if the axes do not suit the experiment; `error` then says why.
  [[nodiscard]] const Sweep* sweep() const { return sweep_ ? &*sweep_ : nullptr; }
  [[nodiscard]] std::string error(const Experiment& experiment) const;

  [[nodiscard]] std::string_view unit() const override { return N_("point"); }

  std::vector<std::string> over;  // takes effect at the next `follow`
  bool shows_final = false;
  bool wanted = false;  // once it has been shown

 private:
  Purpose purpose_;
  std::optional<Sweep> sweep_;
};

}  // namespace lslab
