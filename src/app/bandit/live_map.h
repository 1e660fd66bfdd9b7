// The map over both arms' odds, as far as the workers have got with it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/survey.h"
#include "report/bandit/map_picture.h"

namespace lslab {

class LiveMap final : public Survey {
 public:
  // Starts again if this makes it another map.
  void follow(const Experiment& experiment, int agent);

  [[nodiscard]] int job() const override { return job_; }
  std::optional<WorkOrder> next_order() override;
  void accept(Chunk part, std::string_view bytes) override;
  void stop() override;
  void resume() override { stopped_ = false; }

  // The last map stays up, so that a drag does not flicker, until the first of this one comes in.
  [[nodiscard]] const MapGrid& grid() const { return grid_; }
  [[nodiscard]] bool outdated() const { return finished_ == 0; }
  [[nodiscard]] bool complete() const { return finished_ == std::ssize(map_order()); }
  [[nodiscard]] bool stopped() const { return stopped_ && !complete(); }

 private:
  void forget_orders();

  std::string link_;
  MapGrid grid_;
  int job_ = 0;
  int dealt_ = 0;  // cells, in `map_order`
  int finished_ = 0;
  int cells_per_order_ = 0;
  bool stopped_ = false;
};

}  // namespace lslab
