#pragma once

#include <string>
#include <string_view>

#include "core/language.h"
#include "core/setting.h"

namespace lslab {

constexpr std::size_t kLargestFile = 10'000'000;

inline void check_file_size(std::string_view bytes) {
  if (bytes.size() <= kLargestFile) return;
  throw InputError(tr("The file is over the limit of {} MB.", kLargestFile / 1'000'000));
}

}  // namespace lslab
