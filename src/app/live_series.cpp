#include "app/live_series.h"

#include "app/result_store.h"
#include "experiment/shortest_link.h"

namespace lslab {

void LiveSeries::start(int points, SweepRun::PointAt at, double unasked_seconds) {
  run_ = SweepRun(points, std::move(at), computing_.workers);
  standings_.assign(points, {});
  finished_ = 0;
  for (int point = 0; point < points; ++point) {
    const auto known = batch_at(point);
    if (!known) continue;
    run_.skip(point);
    standings_[point] = lslab::standings(*known);
    ++finished_;
  }
  restart(unasked_seconds);
}

std::optional<Batch> LiveSeries::batch_at(int point) const {
  const Experiment experiment = run_.at(point);
  if (!computing_.results->has_all(experiment)) return std::nullopt;
  return computing_.results->batch_for(experiment, 1);
}

std::optional<WorkOrder> LiveSeries::next_order() {
  const auto piece = status() == Status::kRunning ? run_.next_piece() : std::nullopt;
  if (!piece) return std::nullopt;
  return WorkOrder{.job = job(),
                   .link = to_link(run_.at(piece->point)),
                   .chunk = piece->chunk,
                   .point = piece->point};
}

void LiveSeries::accept(const WorkOrder& order, std::string_view bytes) {
  const Tally tally = answered_tally(run_.at(order.point), order, bytes);
  if (const auto batch = run_.add({order.point, order.chunk}, tally)) {
    standings_[order.point] = lslab::standings(*batch);
    computing_.results->keep(*batch);
    ++finished_;
    note_result();
  }
}

}  // namespace lslab
