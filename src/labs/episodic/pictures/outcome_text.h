#pragma once

#include <string>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/engine/replay.h"

namespace lslab {

// "63 steps", "timed out" or "diverged"
inline std::string describe(const EpisodeSummary& episode) {
  if (episode.diverged) return std::string(tr("diverged"));
  return episode.outcome.reached_goal ? counted(episode.outcome.steps, "step")
                                      : std::string(tr("timed out"));
}

}  // namespace lslab
