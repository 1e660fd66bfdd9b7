#include "labs/episodic/walk_task.h"

#include "experiment/link.h"
#include "labs/episodic/example_agents.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 2> kWalkMaps{"cliff", "treasures"};
constexpr Setting kWalkMap{.key = "map", .initial = "cliff", .words = kWalkMaps};

constexpr std::array<TaskAction, 4> kWalkMoves{{{"Up", ArrowKey::kUp},
                                                {"Right", ArrowKey::kRight},
                                                {"Down", ArrowKey::kDown},
                                                {"Left", ArrowKey::kLeft}}};
// With one tiling of 12 bins, each cell is a tile.
constexpr std::array<Variable, 2> kWalkVariables{
    {{"column", "column", "Column", 0, 11}, {"row", "row", "Row", 0, 11}}};

struct WalkMap {
  std::vector<std::string_view> rows;  // x is the cliff, and a digit a goal that pays so much
  State start;
  Pay pay;

  static const WalkMap& of(const Values& values) {
    static const std::array<WalkMap, 2> maps{
        {{{"oooooooooooo", "oooooooooooo", "oooooooooooo", "oxxxxxxxxxx0"},
          {0, 3},
          {.largest_step = 100}},
         {{"ooooooooo", "ooooooooo", "1ooooooo9", "ooooooooo", "ooooooooo"},
          {2, 2},
          {.at_goal = 9, .each_step = 0}}}};
    return maps.at(values.choice(kWalkMap));
  }

  [[nodiscard]] Transition move(const State& from, int action) const {
    const int column =
        std::clamp<int>(from[0] + int{action == 1} - int{action == 3}, 0, std::ssize(rows[0]) - 1);
    const int row =
        std::clamp<int>(from[1] + int{action == 2} - int{action == 0}, 0, std::ssize(rows) - 1);
    const char cell = rows[row][column];
    if (cell == 'x') return {start, -100, false};
    return {{1.0 * column, 1.0 * row}, cell == 'o' ? pay.each_step : cell - '0', cell != 'o'};
  }
};

class Walkers final : public Environment {
 public:
  explicit Walkers(const Values& values) : map_(&WalkMap::of(values)) {}

  void reset(int lane, const State& start, Percept& percept) override {
    arrive(lane, {start, 0, false}, percept);
  }

  void step(Ints action, Percept& percept) override {
    for (int lane = 0; lane < kLanes; ++lane)
      arrive(lane, map_->move(states_[lane], action[lane]), percept);
  }

  [[nodiscard]] State state(int lane) const override { return states_[lane]; }

 private:
  void arrive(int lane, const Transition& next, Percept& percept) {
    states_[lane] = next.state;
    for (int v = 0; v < 2; ++v)
      percept.observation[v][lane] = static_cast<float>(next.state[v] / kWalkVariables[v].high);
    percept.reward[lane] = static_cast<float>(next.reward);
    percept.goal[lane] = next.goal ? -1 : 0;
  }

  const WalkMap* map_;
  std::array<State, kLanes> states_{};
};

}  // namespace

const EpisodicLab& walk_lab() {
  static constexpr Setting kOneTiling = with_default(kTilings, 1, Origin::kOurs);
  static constexpr Setting kBinForEachCell = with_default(kBins, 12, Origin::kOurs);
  static const EnvironmentKind walk{
      .settings = {&kWalkMap},
      .rules =
          [](const Values& values) {
            return Rules{.variables = {kWalkVariables.begin(), kWalkVariables.end()},
                         .actions = kWalkMoves,
                         .pay = WalkMap::of(values).pay,
                         .step_seconds = 0.25};
          },
      .start = [](const Values& values, Random /*random*/) { return WalkMap::of(values).start; },
      .create = [](const Values& values) -> std::unique_ptr<Environment> {
        return std::make_unique<Walkers>(values);
      },
      .transition = [](const Values& values, const State& state,
                       int action) { return WalkMap::of(values).move(state, action); }};
  static const EpisodicLab lab = [] {
    EpisodicLab made({.name = "walk"}, walk, nullptr, {&kOneTiling, &kBinForEachCell});
    add_example_agents(made);
    return made;
  }();
  return lab;
}

Experiment walk_experiment(std::string_view agent, const std::string& keys) {
  return experiment_in(walk_lab(),
                       **std::ranges::find(walk_lab().agent_kinds, agent, &AgentInfo::name), keys);
}

}  // namespace lslab
