// Each chart as a sentence and a table, for those who cannot see it or want its numbers.
#pragma once

#include <span>
#include <string>

#include "agents/bandit/bandit_agent.h"
#include "agents/grid/grid_agent.h"
#include "envs/grid_world.h"
#include "experiment/causal/fit.h"
#include "experiment/causal/stories.h"
#include "report/bandit/map_picture.h"
#include "report/bench/sweep_chart.h"
#include "report/causal/bias_picture.h"
#include "report/episodic/reference_chart.h"
#include "report/episodic/state_pictures.h"
#include "report/grid/feature_chart.h"
#include "report/tables.h"

namespace lslab {

struct Description {
  std::string title;
  std::string summary;
  TextRows table;  // the first row is its header, which is translated when it is shown
};

// The first, the last, and round numbers between, counting from 0.
std::vector<int> some_of(int count);

Description describe_curves(const Batch& batch, const LearningView& view);
Description describe_sweep(const Sweep& sweep, const SweepStandings& standings, bool final);

Description describe_reasons(const Frame& frame, Pay pay);
Description describe_aspiration(const ReferenceChart& chart);
Description describe_state_maps(const StatePicture& picture);

Description describe_arms(const BanditReasons& reasons, std::span<const double> odds);
Description describe_map(const MapGrid& grid, int measure);

Description describe_models(const Table& table);
Description describe_bias(const Table& table, const Statement& other);
Description describe_ground(const Table& table);
Description describe_rarity(const Table& table, double share);
Description describe_fits(const StudyFit& fit);
// One by one, as a sighted participant sees them.
Description describe_trials(const Story& story, std::span<const int> trials);

Description describe_world(const GridWorld& world);
Description describe_features(const FeatureTable& table);
Description describe_feature_counts(std::span<const SizeAt> run);

}  // namespace lslab
