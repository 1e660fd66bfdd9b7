// Whether a result is the one that a link's sender got.
#pragma once

#include <string>

#include "core/language.h"
#include "experiment/batch.h"
#include "experiment/view_keys.h"

namespace lslab {

inline bool reproduces(const Batch& batch, const Receipt& receipt) {
  return batch.digest() == receipt.digest;
}

inline std::string reproduction_text(const Batch& batch, const Receipt& receipt) {
  if (reproduces(batch, receipt))
    return N_("Reproduced exactly: every run is the same as the sender's.");
  if (receipt.engine == kEngineVersion)
    return N_(
        "The numbers differ from the sender's. The settings may have been changed since the digest "
        "was made.");
  return tr(
      "The numbers differ from the sender's, which came from engine {}. This release has engine "
      "{}.",
      receipt.engine, kEngineVersion);
}

}  // namespace lslab
