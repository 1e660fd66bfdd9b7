// A finished analysis for a terminal, a spreadsheet and a script.
#pragma once

#include <string>

#include "labs/bandit/choices/engine/analysis.h"
#include "report/fit_report.h"

namespace lslab::choices {

std::string analysis_json(const Analysis& analysis);
// A row for each person and model.
std::string analysis_csv(const Analysis& analysis);

FitReport fit_choices(const DataFiles& data, const FitWorkers& workers);

}  // namespace lslab::choices
