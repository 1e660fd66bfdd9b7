// The lab's results for a terminal, a spreadsheet and a script.
#pragma once

#include <span>
#include <string>

#include "experiment/batch.h"
#include "labs/causal/engine/fit.h"
#include "report/fit_report.h"

namespace lslab {

// One line for each model.
std::string models_table(const Batch& batch);
std::string models_csv(const Batch& batch);

// The published ratings need no `reading`. With `each_person`, people are fitted alone too.
std::string fit_json(std::span<const StudyFit> fits, const FileReading* reading = nullptr,
                     bool each_person = false);
// A row for each study and model, and with `each_person` for each person and model.
std::string fit_csv(std::span<const StudyFit> fits, bool each_person);

FitReport fit_ratings(const DataFiles& data, const FitWorkers& workers);

}  // namespace lslab
