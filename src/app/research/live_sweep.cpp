#include "app/research/live_sweep.h"

#include <utility>

#include "app/result_store.h"

namespace lslab {

Sweep LiveSweep::plan(const Experiment& experiment, const std::vector<std::string>& axes) const {
  return purpose_ == Purpose::kTuning ? tuning_sweep(experiment, axes) : Sweep(experiment, axes);
}

bool LiveSweep::follow(const Experiment& experiment, double unasked_seconds) {
  try {
    Sweep next = plan(experiment, over);
    if (run_ && run_->sweep().same_as(next)) return false;
    standings_.assign(next.size(), {});
    run_.emplace(std::move(next), computing_.workers);
  } catch (const InputError&) {
    standings_.clear();
    run_.reset();
  }
  finished_ = 0;
  for (int point = 0; point < total(); ++point) {
    const auto known = batch_at(point);
    if (!known) continue;
    run_->skip(point);
    standings_[point] = lslab::standings(*known);
    ++finished_;
  }
  restart(unasked_seconds);
  return true;
}

std::optional<Batch> LiveSweep::batch_at(int point) const {
  const Experiment experiment = sweep()->at(point);
  if (!computing_.results->has_all(experiment)) return std::nullopt;
  return computing_.results->batch_for(experiment, 1);
}

// Found anew each time, so that it is in the present language.
std::string LiveSweep::error(const Experiment& experiment) const {
  try {
    std::ignore = plan(experiment, over);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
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

  if (const auto batch = run_->add({order.point, order.chunk}, tally)) {
    standings_[order.point] = lslab::standings(*batch);
    computing_.results->keep(*batch);
    ++finished_;
    note_result();
  }
}

}  // namespace lslab
