#pragma once

#include <string>
#include <string_view>

#include "core/language.h"
#include "core/setting.h"

namespace lslab {

constexpr std::size_t kLargestFile = 10'000'000;

inline void check_file_size(std::size_t bytes, std::size_t largest = kLargestFile) {
  if (bytes > largest)
    throw InputError(tr("The file is over the limit of {} MB.", largest / 1'000'000));
}

}  // namespace lslab
