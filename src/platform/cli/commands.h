// The commands that run experiments. Each prints its result, or throws.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lslab {

enum class Format : std::uint8_t { kTable, kJson, kCsv, kTrials };

struct Options {
  std::vector<std::string> arguments;
  std::vector<std::string> over;
  std::vector<std::string> answers;  // about files of data
  int threads = 1;
  Format format = Format::kTable;
  std::string svg;
  std::string journal = ".";
};

void run_command(const Options& options);
void sweep_command(const Options& options);
void tune_command(const Options& options);
void fit_command(const Options& options);
void merge_command(const Options& options);

}  // namespace lslab
