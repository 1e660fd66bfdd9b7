// What was made of a file of data, in words and as JSON.
#pragma once

#include <string>
#include <vector>

#include "reading/file_reading.h"

namespace lslab {

// Sentences on which columns were used or ignored, and which rows were left out.
std::vector<std::string> describe_reading(const FileReading& reading);
std::string reading_json(const FileReading& reading);

// The first few in quotation marks, and how many more there are.
std::string quoted_names(const std::vector<std::string>& names);

}  // namespace lslab
