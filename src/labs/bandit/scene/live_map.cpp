#include "labs/bandit/scene/live_map.h"

#include <algorithm>
#include <utility>

#include "core/bytes.h"

namespace lslab {
namespace {

// Short, so that a drag finds the workers free.
constexpr double kSecondsPerOrder = 0.03;
constexpr int kCoarsestSide = (kMapSide - 1) / kCoarsestStride + 1;

}  // namespace

void LiveMap::follow(const Experiment& experiment, int agent) {
  const Experiment map = map_experiment(experiment, agent);
  std::string link = to_link(map);
  if (link == link_) return;
  link_ = std::move(link);
  cells_per_order_ =
      static_cast<int>(kSecondsPerOrder / (kMapRuns * map.lab->cost(map, 0).seconds));
  forget_orders();
  run();
}

void LiveMap::forget_orders() {
  renew_job();
  dealt_ = finished_ = 0;
}

void LiveMap::cancel() {
  if (!complete()) forget_orders();
  stopped_ = true;
}

std::optional<WorkOrder> LiveMap::next_order() {
  const int left = static_cast<int>(map_order().size()) - dealt_;
  if (stopped_ || left == 0) return std::nullopt;
  const int cells =
      dealt_ == 0 ? kCoarsestSide * kCoarsestSide : std::clamp(cells_per_order_, 1, left);
  dealt_ += cells;
  return WorkOrder{job(), link_, true, {.first_run = dealt_ - cells, .runs = cells}};
}

void LiveMap::accept(const WorkOrder& order, std::string_view bytes) {
  const Chunk part = order.chunk;
  std::vector<MapValues> values(part.runs);
  take_bytes<MapValues>(bytes, values);
  if (finished_ == 0) grid_ = {};
  for (int i = 0; i < part.runs; ++i) grid_.set(map_order()[part.first_run + i], values[i]);
  finished_ += part.runs;
}

}  // namespace lslab
