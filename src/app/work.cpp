#include "app/work.h"

#include <algorithm>

namespace lslab {

void LongWork::restart(double unasked_seconds) {
  renew_job();
  elapsed_ = elapsed_at_last_result_ = 0;
  status_ = estimated_seconds() <= unasked_seconds ? Status::kRunning : Status::kWaiting;
  if (total() == 0) status_ = Status::kDone;
}

void LongWork::run() {
  if (status_ != Status::kDone) status_ = Status::kRunning;
}

void LongWork::cancel() {
  if (status_ != Status::kRunning) return;
  take_back_orders();
  renew_job();
  status_ = Status::kCancelled;
}

void LongWork::note_result() {
  elapsed_at_last_result_ = elapsed_;
  if (finished() == total()) status_ = Status::kDone;
}

void LongWork::set_time(double seconds) {
  if (status_ == Status::kRunning) elapsed_ += seconds - now_.value_or(seconds);
  now_ = seconds;
}

double LongWork::seconds_left() const {
  // The first results carry the cost of starting the workers, and would overstate the rest.
  const bool measured = progress() > 0 && elapsed_at_last_result_ > 0.5;
  const double whole = measured ? elapsed_at_last_result_ / progress() : estimated_seconds();
  return std::max(whole - elapsed_, 0.0);
}

}  // namespace lslab
