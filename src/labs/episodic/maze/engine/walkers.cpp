#include "labs/episodic/maze/engine/walkers.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "labs/episodic/maze/engine/maze.h"

namespace lslab {
namespace {

constexpr int kMoveCount = kMazeMoves.size();

std::array<Variable, 2> variables_of(const Maze& maze) {
  return {{{"row", "row", N_("Row"), 0, maze.rows() - 1.0},
           {"column", "column", N_("Column"), 0, maze.columns() - 1.0}}};
}

class Walkers final : public Environment {
 public:
  explicit Walkers(const Values& values)
      : maze_(values), scaling_(variables_of(maze_)), arrivals_(maze_.size() * kMoveCount) {
    for (int i = 0; i < std::ssize(arrivals_); ++i) {
      const Maze::Move move = maze_.move(i / kMoveCount, i % kMoveCount);
      const State state = maze_.state_at(move.cell);
      arrivals_[i] = {static_cast<float>(state[0]), static_cast<float>(state[1]),
                      static_cast<float>(move.reward), move.ends ? -1 : 0};
    }
  }

  [[nodiscard]] State start(Random /*random*/) const override { return start_; }

  void reset(int lane, const State& start, Percept& percept) override {
    const Mask here = lane_numbers() == lane;
    rows_ = here ? uniformly(start[0]) : rows_;
    columns_ = here ? uniformly(start[1]) : columns_;
    percept.observation = scaling_.observe({rows_, columns_});
    percept.goal &= ~here;
  }

  void step(Ints action, Percept& percept) override {
    const Ints index = truncated(rows_ * width_ + columns_) * kMoveCount + action;
    const Arrival* const arrivals = arrivals_.data();
    rows_ = by_lane([&](int lane) { return arrivals[index[lane]].row; });
    columns_ = by_lane([&](int lane) { return arrivals[index[lane]].column; });
    percept.reward = by_lane([&](int lane) { return arrivals[index[lane]].reward; });
    percept.goal = by_lane<Mask>([&](int lane) { return arrivals[index[lane]].ends; });
    percept.observation = scaling_.observe({rows_, columns_});
  }

  [[nodiscard]] State state(int lane) const override { return {rows_[lane], columns_[lane]}; }

  [[nodiscard]] Transition transition(const State& state, int action) const override {
    const Maze::Move move = maze_.move(maze_.cell_of(state), action);
    return {maze_.state_at(move.cell), move.reward, move.ends};
  }

  [[nodiscard]] std::vector<double> observation(const State& state) const override {
    return {1.0 * maze_.cell_of(state)};
  }

  void check(const State& state) const override {
    const int cell = maze_.cell_of(state);
    if (maze_.state_at(cell) == state && maze_[cell] != kWall) return;
    throw bad_value("state", fmt::format("[{}, {}]", state[0], state[1]),
                    N_("the row and the column of a cell that is no wall"));
  }

 private:
  // Where a move from a cell leads.
  struct Arrival {
    float row;
    float column;
    float reward;
    std::int32_t ends;  // as in a Mask
  };

  Maze maze_;
  Scaling scaling_;
  std::vector<Arrival> arrivals_;
  State start_ = maze_.state_at(maze_.start());
  Floats width_ = uniformly(maze_.columns());
  Floats rows_{};
  Floats columns_{};
};

Rules maze_rules(const Values& values) {
  const Maze maze(values);
  const auto variables = variables_of(maze);
  double best_end = kFallReward;
  for (int cell = 0; cell < maze.size(); ++cell) {
    if (is_end(maze[cell])) best_end = std::max(best_end, maze.reward_at(cell));
  }
  return {
      .variables = {variables.begin(), variables.end()},
      .actions = kMazeMoves,
      // A cliff may yet be drawn in mid-run.
      .pay = {.at_goal = best_end, .each_step = maze.step_reward(), .largest_step = -kFallReward},
      .step_seconds = 0.25,
      .cpu_seconds = 2e-8};
}

std::unique_ptr<Environment> create_walkers(const Values& values) {
  return std::make_unique<Walkers>(values);
}

}  // namespace

const EnvironmentKind& maze_walkers() {
  static const EnvironmentKind kind{
      {&kMap, &kWind, &kStepReward, &kMazeGoalReward}, maze_rules, create_walkers};
  return kind;
}

}  // namespace lslab
