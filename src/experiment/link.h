// A whole link: an experiment's keys, and those that say how the page shows it.
#pragma once

#include "experiment/resolve.h"
#include "experiment/shortest_link.h"
#include "experiment/view_keys.h"

namespace lslab {

// Throws an InputError at the first fault, also in a view key.
inline Experiment resolve(const Pairs& pairs) {
  return resolve_settings(pairs, [](const Lab& lab, Pairs& all) {
    view_keys(lab, all);
    drop_view_keys(lab, all);
  });
}

inline Experiment parse_link(std::string_view text) { return resolve(parse_pairs(text)); }

}  // namespace lslab
