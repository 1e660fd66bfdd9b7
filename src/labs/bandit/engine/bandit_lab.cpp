#include "labs/bandit/engine/bandit_lab.h"

#include <algorithm>
#include <array>

#include "core/bytes.h"
#include "core/language.h"
#include "formula/typed_settings.h"
#include "labs/bandit/choices/engine/analysis.h"
#include "labs/bandit/engine/bandit.h"
#include "labs/bandit/engine/bandit_agent.h"
#include "labs/bandit/engine/bandit_stepper.h"
#include "labs/bandit/engine/ideas.h"
#include "labs/bandit/engine/odds_map.h"

namespace lslab {
namespace {

// A point costs about as much to add up as a pull does to play.
constexpr int kMostPoints = 250;

constexpr std::array<Measure, kBanditMeasures> kMeasures{
    {{.key = "regret",
      .title = N_("Regret"),
      .caption = N_("Expected regret so far"),
      .summary = N_("Wins given up, against always pulling the best arm"),
      .form = Measure::Form::kTotalSoFar,
      .source = kRegret,
      .unit = kOddsUnit},
     {.key = "best_arm",
      .title = N_("Best arm"),
      .caption = N_("Pulls on a best arm"),
      .summary = N_("Share of all pulls that went to a best arm"),
      .source = kBestArm,
      .share = true},
     {.key = "switch_rate",
      .title = N_("Switches"),
      .caption = N_("Pulls that change arm"),
      .summary = N_("Share of all pulls that changed arm"),
      .source = kSwitchRate,
      .share = true}}};

constexpr Setting kPulls = [] {
  Setting pulls = with_help(kSteps, N_("How many pulls one run has."));
  pulls.label = N_("Pulls");
  return pulls;
}();

constexpr Setting kBanditRuns = [] {
  Setting runs = kRuns;
  runs.initial = 1000.0;
  runs.slider = Slider{.min = 1, .max = 100'000, .logarithmic = true};
  runs.help = N_("How many times each agent plays from scratch. More runs narrow the bands.");
  return runs;
}();

}  // namespace

BanditLab::BanditLab(const LabInfo& info) : Lab(info) {
  headline = N_("total expected regret");
  period = {"pull", N_("pull")};
  measures = kMeasures;
  ideas = kBanditIdeas;
  challenges = kBanditChallenges;
  settings = {&kArms, &kPulls, &kChangeEvery, &kBanditRuns, &kSeed, &kFirstRun};
  agent_kinds = registered_agents<BanditKind>(
      {"ls", "lsrl", "rs", "greedy", "egreedy", "softmax", "ucb1", "ucb1-tuned", "thompson"});
  defaults = {
      "default", N_("Straddling: LS's best case"),
      N_("One arm on each side of 0.5, just as LS assumes. The next two presets are less kind."),
      "a1=ls&a2=lsrl&a3=egreedy&a4=ucb1&a5=thompson"};
  presets = {
      {"barren", N_("Barren: never satisfied"),
       N_("No arm reaches 0.5, so LS never stops searching. Drag R to 0.3, then Keep it."),
       "arms=0.2,0.4"},
      {"fertile", N_("Fertile: too easily satisfied"),
       N_("Both arms are good enough, so LS often keeps the worse. Drag R to 0.7, then Keep it."),
       "arms=0.6,0.8"},
      {"references", N_("Four references"),
       N_("On unknown odds: a fixed R, one that is told the answer, one that is learned, and "
          "hunger."),
       "arms=random:2&a1=lsrl&a2=lsrl&a3=lsrl&a4=lsrl&a5=thompson"
       "&a2.reference=oracle&a3.reference=adaptive&a4.reference=hunger"},
      {"hunger", N_("Hunger"),
       N_("A full battery makes the agent easy to please, and an empty one makes it search."),
       "arms=0.3,0.7&change_every=100&a1=lsrl&a2=ls&a1.reference=hunger"},
      {"changing", N_("Changing odds"),
       N_("The arms swap every 200 pulls. Each agent plays without and with forgetting."),
       "arms=0.3,0.7&change_every=200&a1=ls&a2=ls&a3=thompson&a4=thompson"
       "&a2.forgetting=0.05&a4.forgetting=0.05"},
      {"many-arms", N_("Twenty arms"),
       N_("On many arms LS is all but greedy: quick at first, but it may keep a lesser arm for "
          "good."),
       "arms=random:20&steps=10000&runs=300&a1=ls&a2=rs&a3=ucb1-tuned&a4=thompson&a2.reference="
       "adaptive"},
  };
}

Interval BanditLab::possible(const Experiment& experiment, int measure) const {
  if (measure != kRegret) return {0, 1};
  const Arms arms = Arms::of(experiment.values);
  if (arms.odds.empty()) return {0, 1};
  const auto [worst, best] = std::ranges::minmax(arms.odds);
  return {0, best - worst};
}

RunCost BanditLab::cost(const Experiment& experiment, int agent) const {
  constexpr double kSecondsPerPull = 4e-9;
  constexpr std::int64_t kBytesPerArm = 100;
  const int arms = Arms::of(experiment.values).count;
  const int change_every = experiment.values.whole(kChangeEvery);
  const double per_arm = kind_of<BanditKind>(experiment.agents.at(agent).kind).seconds_per_arm +
                         seconds_for_formulas(experiment.agents[agent].values) +
                         (change_every > 0 ? kSecondsPerPull / change_every : 0);
  return {experiment.values.number(kSteps) * (kSecondsPerPull + arms * per_arm),
          arms * kBytesPerArm};
}

CurveShape BanditLab::curve_shape(const Experiment& experiment) const {
  return {experiment.values.whole(kSteps), kMostPoints};
}

std::shared_ptr<Stepper> BanditLab::stepper(const Experiment& experiment) const {
  return std::make_shared<BanditStepper>(experiment);
}

std::string BanditLab::compute_picture(const Experiment& experiment, Chunk part) const {
  return to_bytes<MapValues>(compute_map(experiment, part.first_run, part.runs));
}

std::string BanditLab::compute_fit(const Experiment& experiment, std::string_view input) const {
  return choices::Analysis::compute(choices::Method(true, &experiment), input);
}

void BanditLab::simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const {
  play_bandit(experiment, chunk, curve_shape(experiment), sink);
}

std::unique_ptr<Lab> bandit_engine(const LabInfo& info) {
  return std::make_unique<BanditLab>(info);
}

}  // namespace lslab
