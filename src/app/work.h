// Something that the page's workers compute, order by order.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "experiment/work_order.h"

namespace lslab {

class Work {
 public:
  virtual ~Work() = default;

  // Orders carry this number, which no other work has. It changes when they stop being wanted.
  [[nodiscard]] int job() const { return job_; }
  virtual std::optional<WorkOrder> next_order() = 0;
  // For an order of the present job.
  virtual void accept(const WorkOrder& order, std::string_view bytes) = 0;
  // The orders that are out will not be answered, and no more are to be given.
  virtual void cancel() = 0;
  // Starts, or carries on after `cancel`.
  virtual void run() = 0;

 protected:
  void renew_job() { job_ = ++jobs; }

 private:
  static inline int jobs = 0;
  int job_ = ++jobs;
};

class ResultStore;

// What all work shares.
struct Computing {
  int workers;
  ResultStore* results;
};

// Work that may take long enough to ask first, and to show its progress.
class LongWork : public Work {
 public:
  enum class Status : std::uint8_t { kWaiting, kRunning, kCancelled, kDone };

  // For `restart`.
  static constexpr double kAlwaysAsk = -1;

  void run() override;
  // What is finished is kept.
  void cancel() override;
  // The clock behind `elapsed` and `seconds_left`.
  void set_time(double seconds);

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] double elapsed() const { return elapsed_; }
  [[nodiscard]] double seconds_left() const;
  [[nodiscard]] double progress() const { return total() == 0 ? 1 : 1.0 * finished() / total(); }

  // "340 of 600 runs, about 8 s left"
  [[nodiscard]] std::string progress_text() const;

  [[nodiscard]] virtual int finished() const = 0;
  [[nodiscard]] virtual int total() const = 0;
  [[nodiscard]] virtual std::string_view unit() const = 0;  // what those two count
  [[nodiscard]] virtual double estimated_seconds() const = 0;

 protected:
  // Starts at once unless the estimated cost is over `unasked_seconds` seconds; then it waits for
  // `run`.
  void restart(double unasked_seconds);
  void note_result();
  virtual void take_back_orders() = 0;

 private:
  Status status_ = Status::kWaiting;
  int known_ = 0;  // finished before it started
  std::optional<double> now_;
  double elapsed_ = 0;  // while running
  double elapsed_at_last_result_ = 0;
};

}  // namespace lslab
