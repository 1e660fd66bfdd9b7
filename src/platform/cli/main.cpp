// The `lslab` command: reads its arguments, and reports its errors.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <thread>

#include "core/text.h"
#include "platform/cli/commands.h"
#include "platform/cli/files.h"
#include "platform/cli/wide.h"
#include "report/causal/fit_table.h"
#include "report/grid/feature_list.h"
#include "report/json.h"
#include "report/key_reference.h"

namespace lslab {
namespace {

constexpr int kBadInput = 2;

// The npm package's command is this one as WebAssembly, without shared memory.
#ifdef __EMSCRIPTEN__
constexpr bool kHasThreads = false;
#else
constexpr bool kHasThreads = true;
#endif

constexpr Setting kThreads{.key = "--threads",
                           .range = Range{.min = 1, .max = 1024, .whole = true}};

constexpr std::array<std::string_view, 3> kFormats{"table", "json", "csv"};
constexpr Setting kFormat{.key = "--format", .words = kFormats};
constexpr Setting kFitFormat{.key = "--format", .words = std::span(kFormats).first(2)};

Format format_of(const Setting& setting, const std::string& text) {
  return static_cast<Format>(
      std::ranges::find(kFormats, to_text(setting.parse(setting.key, text))) - kFormats.begin());
}

std::string usage(const std::string& command) {
  constexpr std::string_view kExperiment = "[LINK | FILE.json] [key=value ...]";
  if (command == "sweep" || command == "tune")
    return fmt::format(
        R"(Use "lslab {} {} --over KEY=VALUES [--over KEY=VALUES]"; --help has the other options.)",
        command, kExperiment);
  if (command == "run" || command.empty())
    return fmt::format(
        R"(Use "lslab run {} [--threads N] [--format table|json|csv] [--svg FILE]". For --over use "lslab sweep"; "lslab --help" lists all commands.)",
        kExperiment);
  return fmt::format(R"(See "lslab {} --help".)", command);
}

class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(0, 1);
    app_.set_version_flag("--version", fmt::format("LS Lab, format version {}, engine {}",
                                                   kFormatVersion, kEngineVersion));
    runs(*with_output("run", "Run an experiment", run_command));
    sweeps(*with_output("sweep", "Run it at each value of one or two keys", sweep_command));
    sweeps(*with_output("tune", "Find each agent's best alpha on one seed, and report on another",
                        tune_command));
    with_output("merge", "Join the JSON results of ranges of runs", merge_command)
        ->add_option("parts", options_.arguments, "Results of run, or of sweep")
        ->required();

    CLI::App* const fit = app_.add_subcommand("fit", "Fit the six causal models to ratings");
    fit->add_option("ratings", ratings_,
                    "A CSV file with the columns a, b, c, d, rating and perhaps study")
        ->required();
    fit->add_option("--format", format_, kFitFormat.allowed())->capture_default_str();
    fit->callback([this] {
      const Format format = format_of(kFitFormat, format_);
      const auto fits = fit_all(read_ratings(read_file(ratings_)));
      print(format == Format::kJson ? fit_json(fits) + "\n" : fit_table(fits));
    });

    CLI::App* const features = app_.add_subcommand(
        "features", "List what the grid world's agents have learned after the first run");
    features->add_option("experiment", options_.arguments, "As for run");
    features->callback([this] {
      options_.arguments.insert(options_.arguments.begin(), "lab=gridworld");
      print(feature_list(resolve(read_pairs(options_.arguments))));
    });

    app_.add_subcommand("keys", "List every key and preset")->callback([] {
      print(key_reference());
    });

    // The npm package's own script takes this one first.
    app_.add_subcommand("serve", "Serve the lab to a browser; only as npx lslab serve")
        ->allow_extras()
        ->callback([] {
          throw InputError(
              R"(The native command has no site. Use "npm start", or "npx lslab serve".)");
        });
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      const auto chosen = app_.get_subcommands();
      std::string_view cause = error.what();
      if (cause.starts_with("lslab: ")) cause.remove_prefix(cause.find(' ') + 1);
      throw InputError(
          fmt::format("{}. {}", cause, usage(chosen.empty() ? "" : chosen.front()->get_name())));
    }
    if (app_.get_subcommands().empty()) print(app_.help());
    return EXIT_SUCCESS;
  }

 private:
  CLI::App* with_output(const std::string& name, const std::string& about,
                        void (*command)(const Options&)) {
    CLI::App* const app = app_.add_subcommand(name, about);
    app->add_option("--format", format_, kFormat.allowed())->capture_default_str();
    app->add_option("--svg", options_.svg, "Also draw the chart")->type_name("FILE");
    return app->callback([this, command] {
      options_.threads = static_cast<int>(std::get<double>(kThreads.parse(kThreads.key, threads_)));
      if (!kHasThreads) options_.threads = 1;
      options_.format = format_of(kFormat, format_);
      const std::string ending =
          lowercased(std::filesystem::path(options_.svg).extension().string());
      if (!ending.empty() && ending != ".svg")
        throw bad_value("--svg", options_.svg, "a name that ends in .svg");
      if (!options_.svg.empty()) check_writable(options_.svg);
      command(options_);
    });
  }

  void runs(CLI::App& app) {
    app.add_option("experiment", options_.arguments, "A link, a .json file, or key=value pairs");
    app.add_option("--threads", threads_, "The default is one for each core")->type_name("N");
  }

  void sweeps(CLI::App& app) {
    runs(app);
    app.add_option("--over", options_.over,
                   "Such as alpha=0.1,0.3, or alpha=FROM:TO:COUNT with an optional :log")
        ->allow_extra_args(false)
        ->type_name("KEY=VALUES");
    app.add_option("--journal", options_.journal,
                   "Where finished points are kept, so that the same command resumes")
        ->check(CLI::ExistingDirectory.description(""))
        ->type_name("FOLDER")
        ->capture_default_str();
  }

  CLI::App app_{"LS Lab: experiments with loosely symmetric reasoning", "lslab"};
  Options options_;
  std::string threads_ = std::to_string(std::max(1U, std::thread::hardware_concurrency()));
  std::string format_ = "table";
  std::string ratings_;
};

}  // namespace
}  // namespace lslab

int main(int argc, char** argv) {
  try {
    lslab::become_wide_program(argv);
    return lslab::CommandLine().run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "lslab: " << lslab::cause_of(error) << '\n';
    const bool bad_input = dynamic_cast<const lslab::InputError*>(&error) != nullptr;
    return bad_input ? lslab::kBadInput : EXIT_FAILURE;
  }
}
