// The experiment that the page shows, and the batch that computes its curves.
#pragma once

#include <cstdint>
#include <optional>

#include <string>

#include "experiment/batch.h"
#include "experiment/work_order.h"

namespace lslab {

class Session {
 public:
  enum class Status : std::uint8_t { kWaiting, kRunning, kCancelled, kDone };

  Session(const Experiment& experiment, int workers);

  // Starts at once unless the estimated cost is over `patience` seconds; then it waits for `run`.
  void replace(const Experiment& experiment, double patience);
  void run();
  // Finished runs are kept, and `run` carries on from them.
  void cancel();

  // A chunk's result counts only if `job` is still what it was when the chunk was dealt.
  [[nodiscard]] int job() const { return job_; }
  std::optional<WorkOrder> next_order();
  void accept(Chunk chunk, std::string_view bytes);

  // The clock behind `elapsed` and `seconds_left`.
  void set_time(double seconds);

  [[nodiscard]] const Experiment& experiment() const { return batch_.experiment(); }
  [[nodiscard]] const Batch& batch() const { return batch_; }
  [[nodiscard]] const std::string& link() const { return link_; }
  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] double elapsed() const { return elapsed_; }
  [[nodiscard]] double progress() const;
  [[nodiscard]] double seconds_left() const;

 private:
  int workers_;
  Batch batch_;
  std::string link_;
  Status status_ = Status::kWaiting;
  int job_ = 0;
  std::optional<double> now_;
  double elapsed_ = 0;  // while running
  double elapsed_at_last_result_ = 0;
};

}  // namespace lslab
