#include "experiment/episodic/episodic_lab.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.h"
#include "core/text.h"
#include "experiment/episodic/trainer.h"

namespace lslab {
namespace {

constexpr int kMostPoints = 2000;

constexpr std::string_view kSummary = "Means over all episodes, the slow early ones too";
constexpr std::array<Measure, 2> kMeasures{
    {{.key = "steps", .title = "Per episode", .caption = "Steps an episode", .summary = kSummary},
     // As in the paper's Figure 7.
     {.title = "Running mean",
      .caption = "Steps an episode, mean so far",
      .summary = kSummary,
      .form = Measure::Form::kMeanSoFar}}};

// Fills one run's record, episode by episode.
class Recorder {
 public:
  Recorder(RunRecord& record, const CurveShape& shape, int max_steps)
      : record_(&record), shape_(shape), max_steps_(max_steps) {
    record.curves.emplace_back(shape.points);
  }

  void add(EpisodeOutcome outcome, bool diverged) {
    record_->steps += outcome.steps;
    record_->diverged = diverged;
    if (diverged) {
      // Such a learner has failed for good, and leaving it out would flatter the mean.
      while (!finished()) count(max_steps_);
      return;
    }
    record_->timed_out += outcome.reached_goal ? 0 : 1;
    count(outcome.steps);
  }

  [[nodiscard]] bool finished() const { return episode_ == shape_.length; }

 private:
  void count(int steps) {
    record_->curves[0][episode_++ / shape_.per_point] += steps;
    record_->digest = mix(record_->digest, steps);
  }

  RunRecord* record_;
  CurveShape shape_;
  int max_steps_;
  int episode_ = 0;
};

}  // namespace

Rules rules_of(const Experiment& experiment) {
  return EpisodicLab::of(experiment).environment().rules(experiment.values);
}

Task task_of(const Experiment& experiment, int lanes) {
  const Values& values = experiment.values;
  const Rules rules = rules_of(experiment);
  return {.layout = {.tilings = values.whole(kTilings),
                     .bins = values.whole(kBins),
                     .variables = static_cast<int>(rules.variables.size()),
                     .subsets = values.has(kTilingLayout) && values.is(kTilingLayout, "sutton")},
          .max_steps = values.whole(kMaxSteps),
          .pay = rules.pay,
          .lanes = lanes};
}

State start_of(const Experiment& experiment, Random run, int episode) {
  return EpisodicLab::of(experiment)
      .environment()
      .start(experiment.values, Random(mix(run.bits(), episode)));
}

EpisodicLab::EpisodicLab(const EnvironmentKind& environment, std::vector<const AgentKind*> agents,
                         const Settings& own)
    : environment_(&environment), agents_(std::move(agents)) {
  headline = "steps an episode";
  period = "episode";
  has_episodes = true;
  measures = kMeasures;
  settings = {&kRuns, &kEpisodes, &kSeed, &kFirstRun, &kMaxSteps, &kTilings, &kBins};
  for (const Setting* setting : own) {
    const Setting* const shared = find_setting(settings, setting->key);
    if (shared == nullptr) settings.push_back(setting);
    std::ranges::replace(settings, shared, setting);
  }
  settings.insert(settings.end(), environment.settings.begin(), environment.settings.end());
  for (const AgentKind* kind : agents_) agent_kinds.push_back(&kind->info);
}

const EpisodicLab& EpisodicLab::of(const Experiment& experiment) {
  const Lab& lab = *experiment.lab;
  if (!lab.has_episodes) throw bad_value("lab", lab.name, "a lab with episodes");
  return dynamic_cast<const EpisodicLab&>(lab);
}

const AgentKind& EpisodicLab::agent_kind(const Experiment& experiment, int agent) const {
  return *agents_.at(std::ranges::find(agent_kinds, experiment.agents.at(agent).kind) -
                     agent_kinds.begin());
}

void EpisodicLab::check_limits(const Experiment& experiment) const {
  constexpr std::int64_t kMegabyte = 1'000'000;
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const std::int64_t bytes = cost(experiment, agent).bytes;
    if (bytes <= kMostWeightBytes) continue;
    throw InputError(
        tr("tilings={} with bins={} needs {} MB of weights for {}, and the limit is {} MB. Lower "
           "either.",
           experiment.values.whole(kTilings), experiment.values.whole(kBins),
           with_commas((bytes + kMegabyte - 1) / kMegabyte), agent_key(agent),
           kMostWeightBytes / kMegabyte));
  }
}

RunCost EpisodicLab::cost(const Experiment& experiment, int agent) const {
  // For WebAssembly on a modest laptop, and an agent that learns as the paper's do.
  constexpr double kSecondsPerTile = 3e-9;
  constexpr double kSecondsPerByte = 2e-10;
  constexpr double kStepsToLearnPerBinSquared = 550;
  constexpr double kStepsOnceLearned = 100;
  // So that even an agent that never learns takes at most twenty times the estimate.
  constexpr double kLeastShareOfCap = 0.05;

  const AgentChoice& choice = experiment.agents.at(agent);
  const Task task = task_of(experiment, 1);
  const AgentKind& kind = agent_kind(experiment, agent);
  const std::int64_t bytes = kind.weight_bytes(choice.values, task);
  const double episodes = experiment.values.number(kEpisodes);
  const double to_learn = kStepsToLearnPerBinSquared * task.layout.bins * task.layout.bins;
  const double cap = episodes * (task.max_steps + 1);
  const double steps =
      std::clamp(to_learn + episodes * kStepsOnceLearned, kLeastShareOfCap * cap, cap);
  const double per_step = task.layout.tilings * kSecondsPerTile + rules_of(experiment).cpu_seconds;
  return {steps * per_step + static_cast<double>(bytes) * kSecondsPerByte, bytes,
          kind.log_bytes != nullptr ? kind.log_bytes(choice.values, task) : 0};
}

CurveShape EpisodicLab::curve_shape(const Experiment& experiment) const {
  return {experiment.values.whole(kEpisodes), kMostPoints};
}

void EpisodicLab::simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const {
  const auto affordable = kMostWeightBytes / cost(experiment, chunk.agent).bytes;
  const auto lanes = static_cast<int>(std::min<std::int64_t>({kLanes, chunk.runs, affordable}));
  const CurveShape shape = curve_shape(experiment);
  const int max_steps = experiment.values.whole(kMaxSteps);

  Trainer trainer(experiment, chunk.agent, lanes);
  std::vector<RunRecord> records(chunk.runs);
  std::array<std::optional<Recorder>, kLanes> recorders;  // empty for a lane with nothing to do
  int started = 0;
  int finished = 0;
  const auto start_next_run = [&](int lane) {
    recorders.at(lane).reset();
    if (started == chunk.runs) return;
    trainer.start_run(lane, experiment.random_for_run(chunk.first_run + started));
    recorders.at(lane).emplace(records[started++], shape, max_steps);
  };

  for (int lane = 0; lane < lanes; ++lane) start_next_run(lane);
  while (finished < chunk.runs) {
    trainer.decide();
    trainer.advance([&](int lane, EpisodeOutcome outcome, bool diverged) {
      auto& recorder = recorders.at(lane);
      if (!recorder) return;
      recorder->add(outcome, diverged);
      if (!recorder->finished()) return;
      ++finished;
      start_next_run(lane);
    });
  }
  for (const RunRecord& record : records) sink(record);
}

}  // namespace lslab
