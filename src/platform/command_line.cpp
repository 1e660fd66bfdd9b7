// The native `lslab` command.
#include <fmt/format.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <map>
#include <thread>

#include "core/file.h"
#include "core/text.h"
#include "experiment/link.h"
#include "report/causal/fit_table.h"
#include "report/grid/feature_list.h"
#include "report/json.h"
#include "report/key_reference.h"
#include "report/tables.h"

namespace lslab {
namespace {

constexpr int kBadInput = 2;

constexpr Setting kThreads{.key = "--threads",
                           .range = Range{.min = 1, .max = 1024, .whole = true}};

constexpr std::array<std::string_view, 3> kFormats{"table", "json", "csv"};
constexpr Setting kFormat{.key = "--format", .words = kFormats};

constexpr Setting kFitFormat{.key = "--format", .words = std::span(kFormats).first(2)};

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text(kLargestFile + 1, '\0');  // one more shows that a file is too large
  file.read(text.data(), std::ssize(text));
  if (!file && !file.eof()) {
    throw InputError(
        fmt::format("Cannot read {:?}: {}.", path, std::generic_category().message(errno)));
  }
  text.resize(file.gcount());
  return text;
}

Experiment read_experiment(const std::vector<std::string>& arguments) {
  Pairs pairs;
  for (const std::string& argument : arguments) {
    const bool is_file = lowercased(argument).ends_with(".json");
    std::ranges::move(is_file ? pairs_from_json(read_file(argument)) : parse_pairs(argument),
                      std::back_inserter(pairs));
  }
  return resolve(pairs);
}

void show_progress(const Batch& batch) {
  constexpr std::string_view kClearLine = "\r\x1b[K";
  std::cerr << kClearLine;
  if (!batch.done()) {
    std::cerr << with_commas(batch.finished_runs()) << " of " << counted(batch.total_runs(), "run");
  }
}

struct RunOptions {
  std::vector<std::string> arguments;
  std::string threads = std::to_string(std::max(1U, std::thread::hardware_concurrency()));
  std::string format = "table";
};

std::string run(const RunOptions& options) {
  const auto threads =
      static_cast<int>(std::get<double>(kThreads.parse(kThreads.key, options.threads)));
  const std::string format = to_text(kFormat.parse(kFormat.key, options.format));
  const Experiment experiment = read_experiment(options.arguments);
  const Batch batch = isatty(STDERR_FILENO) != 0 ? run_batch(experiment, threads, show_progress)
                                                 : run_batch(experiment, threads);
  if (format == "json") return result_json(batch) + "\n";
  return format == "csv" ? result_csv(batch) : result_table(batch);
}

struct FitOptions {
  std::string file;
  std::string format = "table";
};

std::string fit(const FitOptions& options) {
  const std::string format = to_text(kFitFormat.parse(kFitFormat.key, options.format));
  const auto fits = fit_all(read_ratings(read_file(options.file)));
  return format == "json" ? fit_json(fits) + "\n" : fit_table(fits);
}

int run_command(int argc, char** argv) {
  CLI::App app("LS Lab: experiments with loosely symmetric reasoning", "lslab");
  app.require_subcommand(0, 1);
  RunOptions options;
  CLI::App* const run_app = app.add_subcommand("run", "Run an experiment");
  run_app->add_option("experiment", options.arguments, "A link, a .json file, or key=value pairs");
  run_app->add_option("--threads", options.threads, "The default is one for each core")
      ->type_name("N");
  run_app->add_option("--format", options.format, kFormat.allowed())->capture_default_str();
  FitOptions fit_options;
  CLI::App* const fit_app = app.add_subcommand("fit", "Fit the six causal models to ratings");
  fit_app
      ->add_option("ratings", fit_options.file,
                   "A CSV file with the columns a, b, c, d, rating and perhaps study")
      ->required();
  fit_app->add_option("--format", fit_options.format, kFitFormat.allowed())->capture_default_str();
  std::vector<std::string> feature_arguments;
  CLI::App* const features_app = app.add_subcommand(
      "features", "List what the grid world's agents have learned after the first run");
  features_app->add_option("experiment", feature_arguments, "As for run");
  const CLI::App* const keys_app = app.add_subcommand("keys", "List every key and preset");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw InputError(
        fmt::format("{}. Use \"lslab run [LINK | FILE.json] [key=value ...] [--threads N] "
                    "[--format table|json|csv]\", \"lslab fit RATINGS.csv [--format table|json]\" "
                    "or \"lslab keys\".",
                    error.what()));
  }
  if (run_app->parsed()) {
    std::cout << run(options);
  } else if (features_app->parsed()) {
    feature_arguments.insert(feature_arguments.begin(), "lab=gridworld");
    std::cout << feature_list(read_experiment(feature_arguments));
  } else if (fit_app->parsed()) {
    std::cout << fit(fit_options);
  } else {
    std::cout << (keys_app->parsed() ? key_reference() : app.help());
  }
  if (!std::cout.flush()) throw std::system_error(errno, std::generic_category(), "Cannot write");
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace lslab

int main(int argc, char** argv) {
  try {
    return lslab::run_command(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "lslab: " << error.what() << '\n';
    const bool bad_input = dynamic_cast<const lslab::InputError*>(&error) != nullptr;
    return bad_input ? lslab::kBadInput : EXIT_FAILURE;
  }
}
