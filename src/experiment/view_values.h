// The sorts of value that view keys have. Each reader throws an InputError that names the key.
#pragma once

#include <string>
#include <vector>

#include "core/statistics.h"
#include "experiment/pairs.h"

namespace lslab {

// The place of `text` among `words`, in any letter case.
int place_among(const std::vector<std::string>& words, std::string_view key, std::string_view text);

bool read_flag(const Pair& pair);
int read_whole(const Pair& pair);
std::string read_axis(const Pair& pair);
std::string read_title(const Pair& pair);
std::string read_goal(const Pair& pair);
double read_number(const Pair& pair);
Interval read_zoom(const Pair& pair);
std::string read_digest(const Pair& pair);
std::string read_name(const Pair& pair);

}  // namespace lslab
