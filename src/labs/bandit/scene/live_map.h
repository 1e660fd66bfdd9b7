// The map over both arms' odds, as far as the workers have got with it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/work.h"
#include "labs/bandit/pictures/map_picture.h"

namespace lslab {

class LiveMap final : public Work {
 public:
  // Starts again if this makes it another map.
  void follow(const Experiment& experiment, int agent);

  std::optional<WorkOrder> next_order() override;
  void accept(const WorkOrder& order, std::string_view bytes) override;
  void cancel() override;
  void run() override { stopped_ = false; }

  // The last map stays up, so that a drag does not flicker, until the first of this one comes in.
  [[nodiscard]] const MapGrid& grid() const { return grid_; }
  [[nodiscard]] bool outdated() const { return finished_ == 0; }
  [[nodiscard]] bool complete() const { return finished_ == std::ssize(map_order()); }
  [[nodiscard]] bool stopped() const { return stopped_ && !complete(); }

 private:
  void forget_orders();

  std::string link_;
  MapGrid grid_;

  int dealt_ = 0;  // cells, in `map_order`
  int finished_ = 0;
  int cells_per_order_ = 0;
  bool stopped_ = false;
};

}  // namespace lslab
