// What the page asks of a worker, which has a copy of the engine and nothing else.
#pragma once

#include <string>

#include "experiment/link.h"
#include "experiment/tally.h"

namespace lslab {

struct WorkOrder {
  int job = 0;  // the answer counts only while this is still wanted
  std::string link;
  bool for_picture = false;  // then the chunk is a range of the lab's picture, not of runs
  Chunk chunk;
  int point = 0;      // of a sweep, or a piece of a fit
  std::string input;  // bytes, for a piece of a fit to people's data
};

inline std::string carry_out(const WorkOrder& order) {
  const Experiment experiment = parse_link(order.link);
  if (!order.input.empty()) return experiment.lab->compute_fit(experiment, order.input);
  return order.for_picture ? experiment.lab->compute_picture(experiment, order.chunk)
                           : tally_of(experiment, order.chunk).bytes();
}

// Reads the answer to an order for runs.
inline Tally answered_tally(const Experiment& experiment, const WorkOrder& order,
                            std::string_view bytes) {
  Tally tally(experiment, order.chunk.first_run, order.chunk.runs);
  tally.load_bytes(bytes);
  return tally;
}

}  // namespace lslab
