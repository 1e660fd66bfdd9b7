// The `lslab` command: reads its arguments, and reports its errors.
#include <fmt/format.h>

#include <fmt/ranges.h>
#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <thread>

#include "core/question.h"
#include "core/text.h"
#include "experiment/link.h"
#include "labs/list.h"
#include "platform/cli/commands.h"
#include "platform/cli/files.h"
#include "platform/cli/wide.h"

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

constexpr std::array<std::string_view, 4> kFormats{"table", "json", "csv", "trials"};
constexpr Setting kFormat{.key = "--format", .words = std::span(kFormats).first(3)};
constexpr Setting kRunFormat{.key = "--format", .words = kFormats};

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

// As a POSIX shell needs it.
std::string as_argument(std::string_view text) {
  if (text.find_first_of(" !\"#$&'()*;<>?[\\]`{|}~") == std::string_view::npos)
    return std::string(text);
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + "'";
}

InputError with_options(const Question& question) {
  std::string message = fmt::format("{} Add one of these:", question.what());
  for (const auto& [label, answer] : question.choices)
    message += fmt::format("\n  --{} {}  ({})", question.about,
                           as_argument(answer) + (answer.ends_with('=') ? "..." : ""), label);
  return InputError(message);
}

class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(0, 1);
    app_.set_version_flag("--version", fmt::format("LS Lab, format version {}, engine {}",
                                                   kFormatVersion, kEngineVersion));
    runs(*with_output("run", "Run an experiment", run_command, kRunFormat));
    sweeps(*with_output("sweep", "Run it at each value of one or two keys", sweep_command));
    sweeps(*with_output("tune", "Find each agent's best setting on one seed, and report on another",
                        tune_command));
    with_output("merge", "Join the JSON results of ranges of runs", merge_command)
        ->add_option("parts", options_.arguments, "Results of run, or of sweep")
        ->required();

    fits(*with_output("fit",
                      "Fit models to people's choices in a bandit, or to their ratings of causes",
                      fit_command));
    for (const Lab* lab : labs()) {
      for (const ExperimentCommand& command : part_of<&Descriptor::experiment_commands>(*lab))
        add(command, *lab);
    }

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
    } catch (const CLI::ExtrasError&) {
      throw misuse(fmt::format("This was not expected: {}", fmt::join(app_.remaining(true), " ")));
    } catch (const CLI::ParseError& error) {
      throw misuse(error.what());
    }
    if (app_.get_subcommands().empty()) print(app_.help());
    return EXIT_SUCCESS;
  }

 private:
  [[nodiscard]] InputError misuse(std::string_view cause) const {
    const auto chosen = app_.get_subcommands();
    return InputError(
        fmt::format("{}. {}", cause, usage(chosen.empty() ? "" : chosen.front()->get_name())));
  }

  // Each option is an answer, as JavaScript and a file's own lines give them.
  void fits(CLI::App& app) {
    app.add_option("files", options_.arguments, "CSV files; with no column for people, each is one")
        ->required();
    const auto answers = [&](const std::string& name, const std::string& start,
                             const std::string& type, const std::string& help) {
      app.add_option(name, CLI::callback_t([this, start](const CLI::results_t& given) {
                       for (const std::string& text : given)
                         options_.answers.push_back(start + text);
                       return true;
                     }),
                     help)
          ->take_all()
          ->type_name(type);
    };
    const auto flag = [&](const std::string& name, const std::string& answer,
                          const std::string& help) {
      app.add_flag_callback(name, [this, answer] { options_.answers.push_back(answer); }, help);
    };
    answers("--column", "", "USE=NAME",
            "What a column is for, such as subject=NAME or ignore=NAME");
    answers("--row", "", "USE=ROW", "Whether a row is data: keep=ROW or skip=ROW");
    answers("--formula", "formula=", "TEXT", "A model of your own, such as a/(a+b+c) or w/n");
    answers("--param", std::string(Values::kParameter), "NAME=NUMBER",
            "A parameter of that formula");
    answers("--update", "update=", "TEXT",
            "Choices: the new v of the chosen arm, for that formula");
    answers("--range", "range.", "NAME=LOW:HIGH",
            "Choices: the bounds of a parameter of that formula");
    flag("--no-stickiness", "stickiness=off", "Choices: leave out the habit of repeating a choice");
    flag("--recovery", "recovery=on", "Choices: check which models this design can tell apart");
    flag("--each-person", "people=each", "Ratings: fit each person too");
    app.add_option("--threads", threads_, "The default is one for each core")->type_name("N");
  }

  void add(const ExperimentCommand& command, const Lab& lab) {
    CLI::App* const app =
        app_.add_subcommand(std::string(command.name), std::string(command.about));
    app->add_option("experiment", options_.arguments, "As for run");
    app->callback([this, &command, &lab] {
      options_.arguments.insert(options_.arguments.begin(), fmt::format("lab={}", lab.name));
      print(command.text(resolve(read_pairs(options_.arguments))));
    });
  }

  CLI::App* with_output(const std::string& name, const std::string& about,
                        void (*command)(const Options&), const Setting& formats = kFormat) {
    CLI::App* const app = app_.add_subcommand(name, about);
    app->add_option("--format", format_, formats.allowed())->capture_default_str();
    app->add_option("--svg", options_.svg, "Also draw the chart")->type_name("FILE");
    return app->callback([this, command, &formats] {
      options_.threads = static_cast<int>(std::get<double>(kThreads.parse(kThreads.key, threads_)));
      if (!kHasThreads) options_.threads = 1;
      options_.format = format_of(formats, format_);
      const std::string ending =
          lowercased(std::filesystem::path(options_.svg).extension().string());
      if (!ending.empty() && ending != ".svg")
        throw bad_value("--svg", options_.svg, "a name that ends in .svg");
      if (!options_.svg.empty()) check_writable(options_.svg);
      try {
        command(options_);
      } catch (const Question& question) {
        throw with_options(question);
      }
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
};

}  // namespace
}  // namespace lslab

int main(int argc, char** argv) {
  try {
    lslab::become_wide_program(argv);
    return lslab::CommandLine().run(argc, argv);
  } catch (const lslab::InputError& error) {
    std::cerr << "lslab: " << error.what() << '\n';
    return lslab::kBadInput;
  } catch (const std::exception&) {
    std::cerr << "lslab: " << lslab::caught_cause() << '\n';
    return EXIT_FAILURE;
  }
}
