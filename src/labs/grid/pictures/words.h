// The lab's charts as sentences and tables.
#pragma once

#include "labs/grid/engine/grid_agent.h"
#include "labs/grid/engine/grid_world.h"
#include "labs/grid/pictures/feature_chart.h"
#include "report/descriptions.h"

namespace lslab {

Description describe_world(const GridWorld& world);
Description describe_features(const FeatureTable& table);
Description describe_feature_counts(std::span<const SizeAt> run);

}  // namespace lslab
