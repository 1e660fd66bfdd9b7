// What the commands read from their arguments, and how they write.
#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "core/file.h"
#include "experiment/resolve.h"

namespace lslab {

// These throw an InputError that names the file.
std::ifstream open_file(const std::string& path);
std::string read_file(const std::string& path, std::size_t largest = kLargestFile);
// Finds a bad path before hours of work do, and leaves what is there alone.
void check_writable(const std::string& path);

void write_file(const std::string& path, std::string_view text);
// To standard output.
void print(std::string_view text);
// On one line of standard error that the next call overwrites, if that is a terminal.
void show_progress(std::string_view text);

// From links, .json files and key=value pairs.
Pairs read_pairs(const std::vector<std::string>& arguments);

}  // namespace lslab
