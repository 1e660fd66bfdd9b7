#include "app/session.h"

#include <algorithm>

#include "experiment/link.h"

namespace lslab {

Session::Session(const Experiment& experiment, int workers)
    : workers_(workers), batch_(experiment, workers), link_(to_link(experiment)) {}

void Session::replace(const Experiment& experiment, double patience) {
  link_ = to_link(experiment);
  batch_ = Batch(experiment, workers_);
  ++job_;
  elapsed_ = 0;
  status_ = batch_.estimated_seconds() <= patience ? Status::kRunning : Status::kWaiting;
  if (batch_.done()) status_ = Status::kDone;  // it has no runs
}

void Session::run() {
  if (status_ != Status::kDone) status_ = Status::kRunning;
}

void Session::cancel() {
  if (status_ != Status::kRunning) return;
  batch_.take_back_chunks();
  ++job_;
  status_ = Status::kCancelled;
}

std::optional<WorkOrder> Session::next_order() {
  const auto chunk = status_ == Status::kRunning ? batch_.next_chunk() : std::nullopt;
  return chunk ? std::optional(WorkOrder{job_, link_, false, *chunk}) : std::nullopt;
}

void Session::accept(Chunk chunk, std::string_view bytes) {
  Tally tally(experiment(), chunk.first_run, chunk.runs);
  tally.load(bytes);
  batch_.add(chunk, tally);
  elapsed_at_last_result_ = elapsed_;
  if (batch_.done()) status_ = Status::kDone;
}

void Session::set_time(double seconds) {
  if (status_ == Status::kRunning) elapsed_ += seconds - now_.value_or(seconds);
  now_ = seconds;
}

double Session::progress() const { return 1.0 * batch_.finished_runs() / batch_.total_runs(); }

double Session::seconds_left() const {
  // The first results carry the cost of starting the workers, and would overstate the rest.
  const bool measured = progress() > 0 && elapsed_at_last_result_ > 0.5;
  const double total = measured ? elapsed_at_last_result_ / progress() : batch_.estimated_seconds();
  return std::max(total - elapsed_, 0.0);
}

}  // namespace lslab
