// A finished batch as a table for a terminal, and as CSV.
#pragma once

#include <string>
#include <vector>

#include "experiment/batch.h"
#include "report/research/standings_table.h"

namespace lslab {

// In its lab's formats. The table ends with the link and the digest.
std::string result_table(const Batch& batch);
std::string result_csv(const Batch& batch);

// One row for each run of each agent.
std::string runs_csv(const Batch& batch);
// Its first line, and the others, each after `prefix`.
std::string csv_header(const Lab& lab);
std::string csv_rows(const Batch& batch, const std::vector<std::string>& labels,
                     std::string_view prefix);

inline constexpr ResultFormats kResultsOfRuns{standings_table, runs_csv, N_("A row for each run")};

}  // namespace lslab
