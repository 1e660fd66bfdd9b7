#include "labs/episodic/engine/episodic_lab.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/engine/vocabulary.h"

namespace lslab {
namespace {

constexpr int kMostPoints = 2000;

constexpr std::string_view kSummary = kRewardMeasure.summary;
constexpr std::array<Measure, 2> kMeasures{{{.key = "steps",
                                             .title = N_("Per episode"),
                                             .caption = N_("Steps an episode"),
                                             .summary = kSummary},
                                            // As in the paper's Figure 7.
                                            {.key = "running_mean",
                                             .title = N_("Running mean"),
                                             .caption = N_("Steps an episode, mean so far"),
                                             .summary = kSummary,
                                             .form = Measure::Form::kMeanSoFar,
                                             .in_results = false}}};

TileLayout layout_of(const Values& values, const Rules& rules) {
  const auto variables = static_cast<int>(rules.variables.size());
  if (!values.has(kTilings)) {
    const double widest = std::ranges::max(rules.variables, {}, &Variable::high).high;
    return {
        .tilings = 1, .bins = static_cast<int>(widest) + 1, .variables = variables, .table = true};
  }
  return {.tilings = values.whole(kTilings),
          .bins = values.whole(kBins),
          .variables = variables,
          .subsets = values.has(kTilingLayout) && values.is(kTilingLayout, "sutton")};
}

}  // namespace

Rules rules_of(const Experiment& experiment) {
  return EpisodicLab::of(experiment).environment().rules(experiment.values);
}

Task task_of(const Experiment& experiment, int lanes) {
  const Values& values = experiment.values;
  const Rules rules = rules_of(experiment);
  return {.layout = layout_of(values, rules),
          .actions = rules.actions,
          .max_steps = values.whole(kMaxSteps),
          .pay = rules.pay,
          .lanes = lanes};
}

std::unique_ptr<Environment> environment_of(const Experiment& experiment) {
  return EpisodicLab::of(experiment).environment().create(experiment.values);
}

EpisodicLab::EpisodicLab(const LabInfo& info, const EnvironmentKind& environment,
                         TaskPicture (*picture)(), const Settings& own)
    : Lab(info), picture(picture), environment_(&environment), own_(own) {
  headline = N_("steps an episode");
  period = {"episode", N_("episode")};
  can_time_out = has_log_scale = true;
  defaults = {"default", N_("Three policies"), N_("ε-greedy, softmax and LSRL, each with traces."),
              "a1=egreedy&a2=softmax&a3=lsrl"};
  measures = kMeasures;
  ideas = kEpisodicIdeas;
  settings = {&kRuns, &kEpisodes, &kSeed, &kFirstRun, &kMaxSteps, &kTilings, &kBins};
  take_own(settings);
  if (find_setting(own, kTilingLayout.key) != nullptr) settings.push_back(&kTilingLayout);
  settings.insert(settings.end(), environment.settings.begin(), environment.settings.end());
  for (const AgentInfo* agent :
       registered_agents<AgentKind>({"egreedy", "softmax", "lsrl", "rs", "lsac"}))
    add_agent(kind_of<AgentKind>(agent));
}

void EpisodicLab::take_own(Settings& shared) {
  for (const Setting*& setting : shared) {
    const Setting* const own = find_setting(own_, setting->key);
    if (own == nullptr) continue;
    // An agent may have a use for it only sometimes.
    setting = setting->applies == nullptr
                  ? own
                  : &adapted_.emplace_back(only_where(*own, setting->applies));
  }
}

void EpisodicLab::add_agent(const AgentKind& kind) {
  AgentInfo& info = agents_.emplace_back(kind).info;
  take_own(info.settings);
  agent_kinds.push_back(&info);
}

const EpisodicLab& EpisodicLab::of(const Experiment& experiment) {
  return static_cast<const EpisodicLab&>(*experiment.lab);
}

const AgentKind& EpisodicLab::agent_kind(const Experiment& experiment, int agent) const {
  return *std::ranges::find(agents_, experiment.agents.at(agent).kind,
                            [](const AgentKind& kind) { return &kind.info; });
}

void EpisodicLab::check_limits(const Experiment& experiment) const {
  constexpr std::int64_t kMegabyte = 1'000'000;
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const RunCost needs = cost(experiment, agent);
    const auto megabytes = [](std::int64_t bytes) {
      return with_commas((bytes + kMegabyte - 1) / kMegabyte);
    };
    if (needs.bytes > kMostWeightBytes) {
      throw InputError(
          tr("tilings={} with bins={} needs {} MB of weights for {}, and the limit is {} MB. Lower "
             "either.",
             experiment.values.whole(kTilings), experiment.values.whole(kBins),
             megabytes(needs.bytes), agent_key(agent), megabytes(kMostWeightBytes)));
    }
    // The log has a place for every lane. A link must be allowed on all machines or on none.
    constexpr int kMostLanes = 8;
    const std::int64_t with_log = needs.bytes + needs.shared_bytes * (kMostLanes / kLanes);
    if (with_log > kMostWeightBytes) {
      throw InputError(
          tr("{} needs {} MB for its weights and traces, and the limit is {} MB. Lower tilings, "
             "lambda or max_steps.",
             agent_key(agent), megabytes(with_log), megabytes(kMostWeightBytes)));
    }
  }
}

Interval EpisodicLab::possible(const Experiment& experiment, int /*measure*/) const {
  return {1, experiment.values.number(kMaxSteps)};
}

RunCost EpisodicLab::cost(const Experiment& experiment, int agent) const {
  // For WebAssembly on a modest laptop, and an agent that learns as the paper's do.
  constexpr double kSecondsPerByte = 2e-10;
  constexpr double kStepsToLearnPerBinSquared = 550;
  constexpr double kStepsOnceLearned = 100;
  constexpr double kShareInTable = 0.2;
  // So that even an agent that never learns takes at most twenty times the estimate.
  constexpr double kLeastShareOfCap = 0.05;

  const AgentChoice& choice = experiment.agents.at(agent);
  const Task task = task_of(experiment, 1);
  const AgentKind& kind = agent_kind(experiment, agent);
  const std::int64_t bytes = kind.weight_bytes(choice.values, task);
  const double episodes = experiment.values.number(kEpisodes);
  const double to_learn = kStepsToLearnPerBinSquared * task.layout.bins * task.layout.bins;
  const double needed =
      (to_learn + episodes * kStepsOnceLearned) * (task.layout.table ? kShareInTable : 1);
  const double cap = episodes * (task.max_steps + 1);
  const double steps = std::clamp(needed, kLeastShareOfCap * cap, cap);
  const double per_step =
      task.layout.tilings * kind.seconds_per_tile + rules_of(experiment).cpu_seconds;
  return {steps * per_step + static_cast<double>(bytes) * kSecondsPerByte, bytes,
          kind.log_bytes != nullptr ? kind.log_bytes(choice.values, task) : 0};
}

CurveShape EpisodicLab::curve_shape(const Experiment& experiment) const {
  return {experiment.values.whole(kEpisodes), kMostPoints};
}

}  // namespace lslab
