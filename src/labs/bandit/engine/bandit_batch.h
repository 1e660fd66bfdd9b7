// Plays a chunk of runs, one in each lane, and keeps their records.
#pragma once

#include <cstdint>

#include "experiment/experiment.h"

namespace lslab {

// The lab's measures, in its order.
enum BanditMeasure : std::uint8_t { kRegret, kBestArm, kSwitchRate, kBanditMeasures };

void play_bandit(const Experiment& experiment, Chunk chunk, CurveShape shape, const RunSink& sink);

}  // namespace lslab
