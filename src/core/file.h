#pragma once

#include <string>
#include <string_view>

#include "core/setting.h"

namespace lslab {

constexpr std::size_t kLargestFile = 10'000'000;

inline void check_file_size(std::string_view bytes) {
  if (bytes.size() <= kLargestFile) return;
  throw InputError("The file is over the limit of " + std::to_string(kLargestFile / 1'000'000) +
                   " MB.");
}

}  // namespace lslab
