// One or more files of data with their answers, as one text: what the page keeps, and what the
// command line and JavaScript make of their arguments.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reading/answers.h"

namespace lslab {

constexpr std::size_t kLargestData = 100'000'000;  // bytes, of all the files

// The line that goes before each of several files.
std::string file_heading(std::string_view name);

// It refers to the bytes, which must outlive it.
struct DataFiles {
  struct File {
    std::string name;
    std::string_view text;
  };

  // Throws an InputError.
  explicit DataFiles(std::string_view bytes, std::span<const std::string> given = {});

  std::size_t size;
  std::vector<File> files;  // at least one
  Answers answers;
};

}  // namespace lslab
