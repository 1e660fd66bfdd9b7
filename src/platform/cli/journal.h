// Keeps a sweep's finished points in a file, one result on each line, until the sweep is over.
#pragma once

#include <fstream>
#include <functional>
#include <string>

#include "experiment/batch.h"
#include "experiment/sweep.h"

namespace lslab {

class Journal {
 public:
  // The file is in `folder`, and named after the sweep, so that the same command finds it again.
  Journal(const Sweep& sweep, const std::string& folder);

  // Calls `on_point` for each point that an earlier attempt finished.
  void replay(const std::function<void(int point, const Batch&)>& on_point);
  void keep(const Batch& batch);
  void discard();

 private:
  const Sweep* sweep_;
  std::string path_;
  std::ofstream file_;
  bool warned_ = false;
};

}  // namespace lslab
