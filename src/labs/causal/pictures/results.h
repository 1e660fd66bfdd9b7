// The lab's results for a terminal, a spreadsheet and a script.
#pragma once

#include <span>
#include <string>

#include "experiment/batch.h"
#include "labs/causal/engine/fit.h"

namespace lslab {

// One line for each model.
std::string models_table(const Batch& batch);
std::string models_csv(const Batch& batch);

// The published ratings need no `reading`.
std::string fit_json(std::span<const StudyFit> fits, const FileReading* reading = nullptr);

// From the bytes of a file of ratings. Both throw as `read_ratings` does.
std::string ratings_as_table(std::string_view bytes, std::span<const std::string> answers);
std::string ratings_as_json(std::string_view bytes, std::span<const std::string> answers);

}  // namespace lslab
