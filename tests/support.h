#pragma once

#include <doctest/doctest.h>

#include <cmath>
#include <string>

#include "core/random.h"
#include "experiment/experiment.h"

namespace lslab {

inline double between(Random& random, double low, double high) {
  return low + (high - low) * random.uniform();
}

inline int below(Random& random, std::size_t count) {
  return static_cast<int>(between(random, 0, static_cast<double>(count)));
}

inline bool near(double a, double b, double tolerance) { return std::abs(a - b) <= tolerance; }

inline std::vector<RunRecord> records_of(const Experiment& experiment, Chunk chunk) {
  std::vector<RunRecord> records;
  experiment.lab->simulate(experiment, chunk,
                           [&](const RunRecord& record) { records.push_back(record); });
  return records;
}

// The message of the InputError that `body` throws, or "no error".
template <class Body>
std::string refusal(Body body) {
  try {
    body();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace lslab
