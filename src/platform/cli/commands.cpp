#include "platform/cli/commands.h"

#include <fmt/format.h>

#include <filesystem>
#include <iostream>
#include <map>

#include "core/text.h"
#include "experiment/lab_of_data.h"
#include "experiment/link.h"
#include "experiment/link_checks.h"
#include "experiment/merge.h"
#include "experiment/sweep_run.h"
#include "labs/list.h"
#include "platform/cli/files.h"
#include "platform/cli/journal.h"
#include "report/figures.h"
#include "report/json.h"
#include "report/receipt.h"
#include "report/research/sweep_text.h"
#include "report/result_text.h"
#include "report/saved_result.h"
#include "report/trial_rows.h"

namespace lslab {
namespace {

using OnPoint = std::function<void(int point, const Batch&)>;

void show_count(int finished, int total, std::string_view unit) {
  show_progress(finished == total
                    ? ""
                    : fmt::format("{} of {}", with_commas(finished), counted(total, unit)));
}

void tell(const std::vector<std::string>& notices) {
  for (const std::string& notice : notices) std::cerr << "lslab: " << notice << '\n';
}

Batch run_with_progress(const Experiment& experiment, int threads) {
  return run_batch(experiment, threads, [](const Batch& batch) {
    show_count(batch.finished_runs(), batch.total_runs(), "run");
  });
}

std::string figure_of(const Batch& batch, const ViewKeys& keys, int threads) {
  std::optional<Batch> pinned;
  if (!keys.chart.pin.empty()) pinned = run_with_progress(parse_link(keys.chart.pin), threads);
  return curves_svg(batch, chart_view(batch.experiment(), keys.chart), pinned ? &*pinned : nullptr,
                    keys.framing.title);
}

void write_result(const Batch& batch, const ViewKeys& keys, const Options& options) {
  if (options.format == Format::kJson) print(result_json(batch) + "\n");
  if (options.format == Format::kCsv) print(result_csv(batch));
  if (options.format == Format::kTable) print(result_table(batch));
  if (!options.svg.empty()) write_file(options.svg, figure_of(batch, keys, options.threads));
}

// Takes points in any order. JSON and CSV go out as soon as their turn has come.
class SweepWriter {
 public:
  SweepWriter(const Sweep& sweep, const Options& options)
      : sweep_(&sweep), options_(&options), standings_(sweep.size()) {}

  void add(int point, const Batch& batch) {
    standings_[point] = standings(batch);
    if (options_->format == Format::kTable) return;
    waiting_[point] = (options_->format == Format::kJson ? sweep_json_piece : sweep_csv_piece)(
        *sweep_, point, batch);
    while (const auto piece = waiting_.extract(written_)) {
      print(piece.mapped());
      ++written_;
    }
  }

  void finish(ViewKeys keys) const {
    keys.view = PageView::kSweep;
    if (options_->format == Format::kTable) print(sweep_table(*sweep_, standings_));
    if (!options_->svg.empty()) write_file(options_->svg, sweep_svg(*sweep_, standings_, keys));
  }

 private:
  const Sweep* sweep_;
  const Options* options_;
  SweepStandings standings_;
  std::map<int, std::string> waiting_;
  int written_ = 0;
};

// Carries on from the journal, and adds to it.
void run_sweep(const Sweep& sweep, Journal& journal, int threads, const OnPoint& on_point) {
  SweepRun run(sweep, threads);
  int finished = 0;
  journal.replay([&](int point, const Batch& batch) {
    run.skip(point);
    on_point(point, batch);
    ++finished;
  });
  show_count(finished, sweep.size(), "point");
  finish(run, [&](int point, const Batch& batch) {
    journal.keep(batch);
    show_progress("");
    on_point(point, batch);
    ++finished;
    show_count(finished, sweep.size(), "point");
  });
}

Experiment sweep_base(const Pairs& pairs) {
  try {
    Experiment base = resolve(pairs);
    tell(unheard_keys(base, pairs));
    return base;
  } catch (const ListForNumber& error) {
    throw InputError(
        fmt::format("{} To sweep over a list, put --over before each key.", error.what()));
  }
}

// --over, or else the link's.
std::vector<std::string> axes_of(const Options& options, const Experiment& experiment,
                                 const Pairs& pairs) {
  return options.over.empty() ? view_keys(*experiment.lab, pairs).over : options.over;
}

SavedResult read_part(const std::string& path) {
  std::ifstream file = open_file(path);
  try {
    return read_saved_result(file);
  } catch (const InputError& error) {
    throw InputError(fmt::format("Cannot merge {:?}. {}", path, error.what()));
  }
}

}  // namespace

void run_command(const Options& options) {
  const Pairs pairs = read_pairs(options.arguments);
  const Experiment experiment = resolve(pairs);
  const ViewKeys keys = view_keys(*experiment.lab, pairs);
  if (is_many_experiments(keys))
    tell({fmt::format(
        "Running only the experiment that this starts from. For all of it, use lslab {}.",
        keys.view.id)});
  tell(idle_keys(experiment, pairs));
  if (!options.svg.empty() && !experiment.lab->has(Panel::kCurves))
    throw InputError(fmt::format("lab={} has no curves for --svg to draw.", experiment.lab->name));
  if (options.format == Format::kTrials) {
    write_trials(experiment, options.threads, print);
    if (options.svg.empty()) return;
  }
  const Batch batch = run_with_progress(experiment, options.threads);
  write_result(batch, keys, options);
  // Keys that follow the link are meant to make another experiment.
  if (keys.receipt && options.arguments.size() == 1)
    std::cerr << "lslab: " << reproduction_text(batch, *keys.receipt) << '\n';
}

void sweep_command(const Options& options) {
  const Pairs pairs = read_pairs(options.arguments);
  const Experiment base = sweep_base(pairs);
  if (view_keys(*base.lab, pairs).view == PageView::kTune)
    throw InputError(
        R"(This is a link for "lslab tune". To sweep on its reporting seed, add view=sweep.)");
  const Sweep sweep(base, axes_of(options, base, pairs));
  sweep.check_keeps(pairs);
  SweepWriter writer(sweep, options);
  Journal journal(sweep, options.journal);
  run_sweep(sweep, journal, options.threads,
            [&](int point, const Batch& batch) { writer.add(point, batch); });
  writer.finish(view_keys(*base.lab, pairs));
  journal.discard();
}

void tune_command(const Options& options) {
  const Pairs pairs = read_pairs(options.arguments);
  const Experiment base = sweep_base(pairs);
  const Sweep tuning = tuning_sweep(base, axes_of(options, base, pairs));
  SweepStandings tried(tuning.size());
  Journal journal(tuning, options.journal);
  run_sweep(tuning, journal, options.threads,
            [&](int point, const Batch& batch) { tried[point] = standings(batch); });

  const Batch batch = run_with_progress(tuned(tuning, tried), options.threads);
  if (options.format == Format::kJson) print(tuning_json(tuning, tried, batch) + "\n");
  if (options.format == Format::kCsv) print(result_csv(batch));
  if (options.format == Format::kTable) print(tuning_table(tuning, tried) + result_table(batch));
  if (!options.svg.empty())
    write_file(options.svg, sweep_svg(tuning, tried,
                                      {.view = PageView::kTune,
                                       .framing = view_keys(*base.lab, pairs).framing}));
  journal.discard();
}

void fit_command(const Options& options) {
  const auto name = [](const std::string& of) {
    return std::filesystem::path(of).filename().string();
  };
  std::map<std::string, int> namesakes;
  for (const std::string& path : options.arguments) ++namesakes[name(path)];
  std::string bytes;
  for (const std::string& path : options.arguments) {
    if (options.arguments.size() > 1)
      bytes += file_heading(namesakes[name(path)] == 1 ? name(path) : path);
    bytes += read_file(path, kLargestData);
    check_file_size(bytes.size(), kLargestData);
  }
  const DataFiles data(bytes, options.answers);
  const FitReport report = part_of<&Descriptor::fit>(lab_of(data))(
      data, {options.threads,
             [](int finished, int total) { show_count(finished, total, "participant"); }});
  const std::string svg = options.svg.empty() ? "" : report.svg();
  if (options.format == Format::kJson) print(report.json() + "\n");
  if (options.format == Format::kCsv) print(report.csv());
  if (options.format == Format::kTable) print(report.table());
  if (!svg.empty()) write_file(options.svg, svg);
}

void merge_command(const Options& options) {
  std::optional<Sweep> first_sweep;
  std::vector<std::vector<Part>> by_point;
  const auto axes = [](const std::optional<Sweep>& sweep) {
    return sweep ? sweep->axis_texts() : std::vector<std::string>();
  };
  Pairs view;
  for (const std::string& path : options.arguments) {
    if (const std::size_t equals = path.find('=');
        equals != std::string::npos && is_view_key(default_lab(), path.substr(0, equals))) {
      view.push_back(parse_pairs(path).front());
      continue;
    }
    SavedResult saved = read_part(path);
    if (by_point.empty()) first_sweep = saved.sweep;
    if (axes(saved.sweep) != axes(first_sweep))
      throw InputError(
          fmt::format("{:?} and {:?} are not parts of the same sweep: their --over differs.",
                      options.arguments.front(), path));
    by_point.resize(saved.batches.size());
    for (std::size_t point = 0; point < by_point.size(); ++point)
      by_point[point].push_back({path, std::move(saved.batches[point])});
  }
  if (by_point.empty()) throw InputError("Name the files to merge.");
  // All are checked before anything is written.
  std::vector<Batch> merged;
  merged.reserve(by_point.size());
  for (auto& parts : by_point) merged.push_back(merge(std::move(parts)));
  const ViewKeys keys = view_keys(*merged.front().experiment().lab, view);
  if (!first_sweep) return write_result(merged.front(), keys, options);

  Experiment base = first_sweep->base();
  for (const Setting* range : {&kRuns, &kFirstRun})
    base.values.set(*range, merged.front().experiment().values[*range]);
  const Sweep sweep(base, first_sweep->axis_texts());
  SweepWriter writer(sweep, options);
  for (int point = 0; point < sweep.size(); ++point) writer.add(point, merged[point]);
  writer.finish(keys);
}

}  // namespace lslab
