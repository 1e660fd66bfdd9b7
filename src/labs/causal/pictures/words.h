// The lab's charts as sentences and tables.
#pragma once

#include "labs/causal/engine/fit.h"
#include "labs/causal/engine/stories.h"
#include "labs/causal/pictures/bias_picture.h"
#include "report/descriptions.h"

namespace lslab {

Description describe_models(const CausalModels& models, const Table& table);
Description describe_bias(const CausalModels& models, const Table& table, const Statement& other);
Description describe_ground(const Table& table);
Description describe_rarity(const Table& table, double share);
Description describe_fits(const StudyFit& fit);
// One by one, as a sighted participant sees them.
Description describe_trials(const Story& story, std::span<const int> trials);

}  // namespace lslab
