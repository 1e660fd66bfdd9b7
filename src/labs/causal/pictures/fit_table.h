#pragma once

#include <span>
#include <string>

#include "labs/causal/engine/fit.h"
#include "report/tables.h"

namespace lslab {

// "0.829", "undefined", "0.829 (r < 0)" where the ratings fall as the model's values rise, or
// "0.829 (14 of 15)" where it has no value for some tables.
std::string r2_text(const StudyFit& fit, int model);
// "0.41–0.96", or nothing.
std::string interval_text(const ModelFit& fit);
// Why r² is undefined, or is of some tables only.
std::string why_undefined(const StudyFit& fit, int model);
// A sentence on which model fits best, or why none is named.
std::string verdict_on(const StudyFit& fit);

// One line a study and then their verdicts, for a terminal.
std::string fit_table(std::span<const StudyFit> fits);
// The same for each study's people, fitted alone.
std::string people_table(std::span<const StudyFit> fits);
// One study's part of that, under its header, and the sentence that goes before it.
TextRows people_rows(const StudyFit& fit, const PeopleFit& each);
std::string people_sentence(const StudyFit& fit, const PeopleFit& each);

// Sentences on what was used, what was left out and which columns were ignored.
std::vector<std::string> describe_ratings(const FileReading& reading,
                                          std::span<const StudyFit> fits);

}  // namespace lslab
