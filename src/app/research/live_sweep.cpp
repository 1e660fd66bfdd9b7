#include "app/research/live_sweep.h"

#include <utility>

namespace lslab {
namespace {

constexpr std::size_t kMostBatchBytes = 32'000'000;

}  // namespace

Sweep LiveSweep::plan(const Experiment& experiment, const std::vector<std::string>& axes) const {
  return purpose_ == Purpose::kTuning ? tuning_sweep(experiment, axes) : Sweep(experiment, axes);
}

bool LiveSweep::follow(const Experiment& experiment, double unasked_seconds) {
  try {
    Sweep next = plan(experiment, over);
    if (run_ && run_->sweep().same_as(next)) return false;
    standings_.assign(next.size(), {});
    run_.emplace(std::move(next), workers_);
    error_.clear();
  } catch (const InputError& error) {
    standings_.clear();
    run_.reset();
    error_ = error.what();
  }
  finished_ = 0;
  batches_.clear();
  batch_bytes_ = 0;
  restart(unasked_seconds);
  return true;
}

std::optional<WorkOrder> LiveSweep::next_order() {
  const auto piece = run_ && status() == Status::kRunning ? run_->next_piece() : std::nullopt;
  if (!piece) return std::nullopt;
  return WorkOrder{.job = job(),
                   .link = to_link(sweep()->at(piece->point)),
                   .chunk = piece->chunk,
                   .point = piece->point};
}

void LiveSweep::accept(const WorkOrder& order, std::string_view bytes) {
  const Tally tally = answered_tally(sweep()->at(order.point), order, bytes);
  batch_bytes_ += bytes.size();
  if (auto batch = run_->add({order.point, order.chunk}, tally)) {
    standings_[order.point] = lslab::standings(*batch);
    batches_.emplace(order.point, std::move(*batch));
    if (batch_bytes_ > kMostBatchBytes) batches_.clear();
    ++finished_;
    note_result();
  }
}

}  // namespace lslab
