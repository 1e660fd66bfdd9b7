// Finished results, by what they depend on: the task, the runs, and one agent's settings. The
// page's curves, pins, sweeps and tunings all share it.
#pragma once

#include <list>
#include <map>
#include <string>

#include "experiment/batch.h"

namespace lslab {

class ResultStore {
 public:
  // Beyond it, those that were used longest ago make room.
  static constexpr std::size_t kBudget = 48'000'000;

  explicit ResultStore(std::size_t budget = kBudget) : budget_(budget) {}

  // Each agent that has finished.
  void keep(const Batch& batch);
  // With those agents finished whose results are here.
  Batch batch_for(const Experiment& experiment, int workers);
  [[nodiscard]] bool has_all(const Experiment& experiment) const;

 private:
  struct Kept {
    std::string key;
    std::string tally;  // as bytes, which take less room
  };

  std::size_t budget_;
  std::size_t bytes_ = 0;
  std::list<Kept> by_use_;  // the latest first
  std::map<std::string_view, std::list<Kept>::iterator> by_key_;
};

}  // namespace lslab
