// Run records as flat words, to pass from a worker's memory to the page's.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "experiment/lab.h"

namespace lslab {

std::vector<std::uint32_t> pack(std::span<const RunRecord> records);
std::vector<RunRecord> unpack(std::span<const std::uint32_t> words);

}  // namespace lslab
