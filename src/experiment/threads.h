#pragma once

#include <future>
#include <mutex>
#include <vector>

namespace lslab {

// On `threads` threads, this one among them: takes pieces from `deal` until it has none, and passes
// each with its `compute`d result to `gather`. Only `compute` runs on several at once.
template <class Deal, class Compute, class Gather>
void share_out(int threads, Deal deal, Compute compute, Gather gather) {
  std::mutex mutex;
  bool failed = false;
  const auto work = [&] {
    std::unique_lock lock(mutex);
    try {
      for (auto piece = deal(); piece && !failed; piece = deal()) {
        lock.unlock();
        const auto result = compute(*piece);
        lock.lock();
        gather(*piece, result);
      }
    } catch (...) {
      if (!lock) lock.lock();
      failed = true;
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  for (int i = 1; i < threads; ++i) helpers.push_back(std::async(std::launch::async, work));
  work();
  for (auto& helper : helpers) helper.get();
}

}  // namespace lslab
