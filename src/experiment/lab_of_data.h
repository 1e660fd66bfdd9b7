// Which lab a user's files are for.
#pragma once

#include <algorithm>
#include <vector>

#include "experiment/lab.h"
#include "reading/header.h"

namespace lslab {

inline std::vector<const DataLayout*> data_layouts() {
  std::vector<const DataLayout*> all;
  for (const Lab* lab : labs()) {
    if (lab->data != nullptr) all.push_back(lab->data);
  }
  return all;
}

// Throws as `layout_of` does.
inline const Lab& lab_of(const DataFiles& data) {
  return **std::ranges::find(labs(), &layout_of(data, data_layouts()), &Lab::data);
}

}  // namespace lslab
