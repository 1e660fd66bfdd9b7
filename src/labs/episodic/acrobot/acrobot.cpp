#include "labs/episodic/acrobot/acrobot.h"

#include "core/language.h"
#include "labs/episodic/acrobot/pendulum.h"

namespace lslab {
namespace {

// In the order of kPhysicsNames.
constexpr std::array<Physics, kPhysicsNames.size()> kAllPhysics{
    {{.seconds = 0.05, .joint_limit = 0.75 * kPi, .speed_limit2 = 4 * kPi},
     {.centripetal = true, .seconds = 0.05},
     {.centripetal = true, .runge_kutta = true, .seconds = 0.2, .start_spread = 0.1},
     {.runge_kutta = true, .seconds = 0.2, .start_spread = 0.1}}};

const Physics& physics_of(const Values& values) { return kAllPhysics.at(values.choice(kPhysics)); }

std::array<Variable, kStateVariables> variables_of(const Physics& p) {
  return {{{"theta1", "θ_{1}", N_("Upper angle θ_{1} (rad)"), -kPi, kPi},
           {"theta2", "θ_{2}", N_("Joint angle θ_{2} (rad)"), -p.joint_limit, p.joint_limit},
           {"omega1", "ω_{1}", N_("Upper speed ω_{1} (rad/s)"), -p.speed_limit1, p.speed_limit1},
           {"omega2", "ω_{2}", N_("Joint speed ω_{2} (rad/s)"), -p.speed_limit2, p.speed_limit2}}};
}

struct Motor {
  Physics physics;
  double torque;
  int substeps;

  explicit Motor(const Values& values)
      : physics(physics_of(values)),
        torque(values.number(kTorque)),
        substeps(values.whole(kSubsteps)) {}

  // Actions 0, 1 and 2 are negative, no and positive torque.
  template <class Real>
  void drive(Pendulum<Real>& pendulum, Real action) const {
    const Real applied = (action - 1) * uniformly<Real>(torque);
    for (int i = 0; i < substeps; ++i) pendulum.advance(applied, physics);
  }
};

class Acrobots final : public Environment {
 public:
  explicit Acrobots(const Values& values)
      : motor_(values), scaling_(variables_of(motor_.physics)) {}

  [[nodiscard]] State start(Random random) const override {
    const double spread = motor_.physics.start_spread;
    State state;
    for (double& x : state) x = 2 * spread * random.uniform() - spread;
    return state;
  }

  void reset(int lane, const State& start, Percept& percept) override {
    Observation raw = variables();
    for (int v = 0; v < kStateVariables; ++v) raw[v][lane] = static_cast<float>(start[v]);
    pendulums_ = {raw[0], raw[1], raw[2], raw[3]};
    observe(percept);
  }

  void step(Ints action, Percept& percept) override {
    motor_.drive(pendulums_, to_floats(action));
    observe(percept);
  }

  [[nodiscard]] State state(int lane) const override {
    const auto& p = pendulums_;
    return {p.theta1[lane], p.theta2[lane], p.omega1[lane], p.omega2[lane]};
  }

  [[nodiscard]] Transition transition(const State& state, int action) const override {
    Pendulum<double> p{state[0], state[1], state[2], state[3]};
    motor_.drive(p, static_cast<double>(action));
    return {{p.theta1, p.theta2, p.omega1, p.omega2}, p.reward(), p.at_goal()};
  }

  [[nodiscard]] std::vector<double> observation(const State& state) const override {
    const auto [theta1, theta2, omega1, omega2] = state;
    return {std::cos(theta1), std::sin(theta1), std::cos(theta2), std::sin(theta2), omega1, omega2};
  }

 private:
  [[nodiscard]] Observation variables() const {
    return {pendulums_.theta1, pendulums_.theta2, pendulums_.omega1, pendulums_.omega2};
  }

  void observe(Percept& percept) const {
    percept.observation = scaling_.observe(variables());
    percept.goal = pendulums_.at_goal();
    percept.reward = pendulums_.reward();
  }

  Motor motor_;
  Scaling scaling_;
  Pendulum<Floats> pendulums_;
};

Rules rules(const Values& values) {
  const Motor motor(values);
  const auto variables = variables_of(motor.physics);
  return {.variables = {variables.begin(), variables.end()},
          .actions = kPushes,
          .step_seconds = motor.physics.seconds * motor.substeps,
          .cpu_seconds = (motor.physics.runge_kutta ? 4e-8 : 1e-8) * motor.substeps};
}

std::unique_ptr<Environment> create(const Values& values) {
  return std::make_unique<Acrobots>(values);
}

}  // namespace

const EnvironmentKind& acrobot() {
  static const EnvironmentKind kind{{&kPhysics, &kTorque, &kSubsteps}, rules, create};
  return kind;
}

}  // namespace lslab
