#include "labs/episodic/mountain_car/mountain_car.h"

#include "core/language.h"
#include "core/vector_math.h"

namespace lslab {
namespace {

constexpr double kTopSpeed = 0.07;
constexpr std::array<Variable, 2> kVariables{
    {{"position", "position", N_("Position"), kCarLeftEnd, kCarRightEnd},
     {"velocity", "velocity", N_("Velocity"), -kTopSpeed, kTopSpeed}}};

// `Real` is a vector of lanes for the learners, and a double for the JavaScript environment.
template <class Real>
struct Car {
  Real position{};
  Real velocity{};

  static constexpr Real c(double x) { return uniformly<Real>(x); }

  // Actions 0, 1 and 2 push left, not at all, and right.
  void drive(Real action) {
    velocity += (action - 1) * c(0.001) - sine_cosine(c(3) * position).cos * c(0.0025);
    velocity = clamped(velocity, c(-kTopSpeed), c(kTopSpeed));
    position = clamped(position + velocity, c(kCarLeftEnd), c(kCarRightEnd));
    velocity = position == c(kCarLeftEnd) ? larger(velocity, c(0)) : velocity;  // a wall
  }

  [[nodiscard]] auto at_goal() const { return position >= c(kCarGoal) && velocity >= c(0); }
  [[nodiscard]] Real reward(double at_the_goal) const { return at_goal() ? c(at_the_goal) : c(-1); }
};

class Cars final : public Environment {
 public:
  explicit Cars(const Values& values) : goal_reward_(values.number(kGoalReward)) {}

  [[nodiscard]] State start(Random random) const override {
    return {-0.6 + 0.2 * random.uniform(), 0};
  }

  void reset(int lane, const State& start, Percept& percept) override {
    cars_.position[lane] = static_cast<float>(start[0]);
    cars_.velocity[lane] = static_cast<float>(start[1]);
    observe(percept);
  }

  void step(Ints action, Percept& percept) override {
    cars_.drive(to_floats(action));
    observe(percept);
  }

  [[nodiscard]] State state(int lane) const override {
    return {cars_.position[lane], cars_.velocity[lane]};
  }

  [[nodiscard]] Transition transition(const State& state, int action) const override {
    Car<double> car{state[0], state[1]};
    car.drive(action);
    return {{car.position, car.velocity}, car.reward(goal_reward_), car.at_goal()};
  }

 private:
  void observe(Percept& percept) const {
    percept.observation = scaling_.observe({cars_.position, cars_.velocity});
    percept.goal = cars_.at_goal();
    percept.reward = cars_.reward(goal_reward_);
  }

  double goal_reward_;
  Scaling scaling_{kVariables};
  Car<Floats> cars_;
};

Rules rules(const Values& values) {
  return {.variables = {kVariables.begin(), kVariables.end()},
          .actions = kPushes,
          .pay = {.at_goal = values.number(kGoalReward)},
          .step_seconds = 1.0 / 30,  // as Gymnasium draws it
          .cpu_seconds = 5e-9};
}

std::unique_ptr<Environment> create(const Values& values) { return std::make_unique<Cars>(values); }

}  // namespace

const EnvironmentKind& mountain_car() {
  static const EnvironmentKind kind{{&kGoalReward}, rules, create};
  return kind;
}

}  // namespace lslab
