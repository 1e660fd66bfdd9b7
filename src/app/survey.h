// A picture that the workers fill in, part by part.
#pragma once

#include <optional>
#include <string_view>

#include "experiment/work_order.h"

namespace lslab {

class Survey {
 public:
  virtual ~Survey() = default;

  // Rises whenever the orders that are out stop being wanted.
  [[nodiscard]] virtual int job() const = 0;
  virtual std::optional<WorkOrder> next_order() = 0;
  // For an order of the present job.
  virtual void accept(Chunk part, std::string_view bytes) = 0;
  // The orders that are out will not be answered, and no more are to be given.
  virtual void stop() = 0;
  // Carries on after `stop`.
  virtual void resume() = 0;
};

}  // namespace lslab
