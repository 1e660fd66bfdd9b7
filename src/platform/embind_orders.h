// The page and its workers pass the same orders and bytes.
#pragma once

#include <emscripten/bind.h>

#include "experiment/work_order.h"

namespace lslab {

inline void bind_work_order() {
  emscripten::value_object<Chunk>("Chunk")
      .field("agent", &Chunk::agent)
      .field("firstRun", &Chunk::first_run)
      .field("runs", &Chunk::runs);
  emscripten::value_object<WorkOrder>("WorkOrder")
      .field("job", &WorkOrder::job)
      .field("link", &WorkOrder::link)
      .field("survey", &WorkOrder::survey)
      .field("chunk", &WorkOrder::chunk)
      .field("point", &WorkOrder::point);
}

}  // namespace lslab
