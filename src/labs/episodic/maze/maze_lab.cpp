// The lab's own defaults, its measures and its presets.
#include "labs/episodic/maze/maze_lab.h"

#include <algorithm>

#include "core/language.h"
#include "labs/episodic/engine/exploration.h"
#include "labs/episodic/engine/learning_settings.h"
#include "labs/episodic/engine/reference.h"
#include "labs/episodic/maze/descriptor.h"
#include "labs/episodic/maze/engine/routes.h"
#include "labs/episodic/maze/engine/walkers.h"

namespace lslab {
namespace {

constexpr Setting with_span(Setting setting, Range range, Slider slider) {
  setting.range = range;
  setting.slider = slider;
  return setting;
}

constexpr std::array kMazeSettings{
    with_help(kRuns,
              N_("How many times each agent learns from scratch. More runs narrow the bands.")),
    with_default(kEpisodes, 200, Origin::kOurs),
    with_default(kMaxSteps, 2000, Origin::kOurs),
    with_help(with_default(kAlpha, 0.5, Origin::kSutton),
              N_("How far one error moves a value: at 0.5, half of the way.")),
    with_default(kLambda, 0, Origin::kSutton),
    with_default(kEpsilon, 0.1, Origin::kSutton),
    with_default(kEpsilonDecay, 1, Origin::kSutton),
    with_span(kReference, {-100, 100}, {-1.05, -0.75}),
    with_span(kAspiration, *kAspiration.range, {-40, 20})};

Settings own_settings() {
  Settings own;
  for (const Setting& setting : kMazeSettings) own.push_back(&setting);
  return own;
}

constexpr std::string_view kShortestPath = "shortest_path";
constexpr std::string_view kBestReward = "best_reward";
constexpr int kRewardCurves = 2;

Routes routes_of(const Experiment& experiment) {
  return {Maze(experiment.values), experiment.values.whole(kMaxSteps)};
}

constexpr auto kMazePresets = std::to_array<Preset>(
    {{"dyna", N_("Sutton & Barto's maze"),
      N_("Their example 8.1. LSRL learns it sooner than Sarsa and Q-learning, and then settles."),
      ""},
     {"cliff", N_("The cliff"),
      N_("Their example 6.6. Q-learning finds the edge and often falls; Sarsa keeps away, and "
         "earns "
         "more. LSRL stops exploring, and so stops falling."),
      "map=oooooooooooo,oooooooooooo,oooooooooooo,sxxxxxxxxxxg", kRewardCurves},
     {"windy", N_("The wind"),
      N_("Their example 6.5. LSRL learns soonest, but settles for a path that is longer than need "
         "be."),
      "map=oooooooooo,oooooooooo,oooooooooo,soooooogoo,oooooooooo,oooooooooo,oooooooooo"
      "&wind=0,0,0,1,1,1,2,2,1,0"},
     {"treasures", N_("Two treasures"),
      N_("Steps are free. One treasure is near, and a richer one far. All three take the near "
         "one."),
      "map=ooooooooo,ooooooooo,1osooooo9,ooooooooo,ooooooooo&step_reward=0", kRewardCurves},
     {"far-treasure", N_("Where LSRL misses the treasure"),
      N_("However high LSRL aims, it takes the near treasure. RS, asked for a return of 5, finds "
         "the far one."),
      "map=ooooooooo,ooooooooo,1osooooo9,ooooooooo,ooooooooo&step_reward=0"
      "&gamma=0.95&episodes=300&a1=lsrl&a2=rs&a3=rs&a1.reference=5&zeta=1"
      "&a2.aspiration=1&a3.aspiration=5",
      kRewardCurves},
     {"hiding", N_("Where LSRL hides"),
      N_("With traces, LSRL paces the cliff top until time runs out: -1 a step beats falling."),
      "map=oooooooooooo,oooooooooooo,oooooooooooo,sxxxxxxxxxxg&lambda=0.9&runs=40"},
     {"greedy", N_("The missing control"),
      N_("Values start at 0, which is hopeful, so even a greedy agent explores. It is slower than "
         "LSRL, but always ends on the shortest path."),
      "a1=egreedy&a2=lsrl&a3=lsrl&a1.epsilon=0&a3.reference=0"},
     {"shortcut", N_("A short cut"),
      N_("After their example 8.3. Go to episode 100, choose Draw, and open the wall's right end. "
         "Who finds the gap, and who stays satisfied?"),
      "map=oooooooog,ooooooooo,ooooooooo,owwwwwwww,ooooooooo,ooosooooo"
      "&a1=egreedy&a2=qlearning&a3=lsrl&a4=rs&aspiration=-9&zeta=1"}});

}  // namespace

MazeLab::MazeLab(const LabInfo& info)
    : EpisodicLab(info, maze_walkers(), nullptr, own_settings()),
      measures_(measures.begin(), measures.end()) {
  std::erase_if(settings, [](const Setting* s) { return s == &kTilings || s == &kBins; });
  for (Measure& measure : measures_) measure.best = kShortestPath;
  measures_.front().title = N_("Steps");
  measures_.emplace_back(kRewardMeasure).best = kBestReward;
  measures = measures_;
  // Beside Q-learning, it is the way of learning that tells the two apart.
  agents_.front().info.title = N_("ε-greedy Sarsa");
  defaults = {"default", kMazePresets.front().title, kMazePresets.front().help,
              "a1=egreedy&a2=qlearning&a3=lsrl"};
  presets.assign(kMazePresets.begin(), kMazePresets.end());
}

std::vector<ModelValue> MazeLab::models(const Experiment& experiment) const {
  const Routes routes = routes_of(experiment);
  return {{kShortestPath, N_("Shortest path"), routes.shortest},
          {kBestReward, N_("Best reward"), routes.best_reward}};
}

std::string MazeLab::notice(const Experiment& experiment) const {
  return routes_of(experiment).obstacle;
}

std::string_view MazeLab::headline_caveat(const Experiment& experiment) const {
  const Maze maze(experiment.values);
  const auto pays_otherwise = [](char cell) { return cell == kCliff || is_treasure(cell); };
  if (maze.step_reward() < 0 && std::ranges::none_of(maze.cells(), pays_otherwise)) return {};
  return N_("The verdicts count steps, and in this maze fewer steps may earn less reward.");
}

Interval MazeLab::possible(const Experiment& experiment, int measure) const {
  const Maze maze(experiment.values);
  const int max_steps = experiment.values.whole(kMaxSteps);
  const Routes routes(maze, max_steps);
  if (measure != kRewardCurves) return {1.0 * routes.shortest.value_or(max_steps), 1.0 * max_steps};
  const bool has_cliff = maze.cells().find(kCliff) != std::string::npos;
  const double worst_step = has_cliff ? kFallReward : std::min(maze.step_reward(), 0.0);
  return {worst_step * max_steps + std::min(experiment.values.number(kMazeGoalReward), 0.0),
          routes.best_reward};
}

std::unique_ptr<Lab> maze_engine(const LabInfo& info) { return std::make_unique<MazeLab>(info); }

}  // namespace lslab
