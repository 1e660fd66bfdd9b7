// Each chart as a sentence and a table, for those who cannot see it or want its numbers.
#pragma once

#include <span>
#include <string>

#include "report/learning_chart.h"
#include "report/research/sweep_chart.h"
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

}  // namespace lslab
