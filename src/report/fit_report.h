// What `lslab fit` and `lab.fit` ask of the lab whose data a file holds.
#pragma once

#include <functional>
#include <string>

#include "reading/data_files.h"

namespace lslab {

struct FitWorkers {
  int threads = 1;
  std::function<void(int finished, int total)> on_progress;
};

// Each is made when it is asked for.
struct FitReport {
  std::function<std::string()> table;
  std::function<std::string()> json;
  std::function<std::string()> csv;
  std::function<std::string()> svg;
};

// Throws an InputError, or a Question where the files are ambiguous.
using FitData = FitReport (*)(const DataFiles& data, const FitWorkers& workers);

}  // namespace lslab
