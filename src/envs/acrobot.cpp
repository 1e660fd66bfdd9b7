#include "envs/acrobot.h"

#include <numbers>

#include "core/vector_math.h"

namespace lslab {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr double kJointLimit = 0.75 * kPi;
constexpr double kSpeedLimit = 4 * kPi;
constexpr State kBounds{kPi, kJointLimit, kSpeedLimit, kSpeedLimit};

// `Real` is a vector of lanes for the learners, and a double for the JavaScript environment.
template <class Real>
struct Pendulum {
  Real theta1{};  // from straight down
  Real theta2{};  // from the line of the first link
  Real omega1{};
  Real omega2{};
  // Kept, because the goal test and the next step both need them.
  SineCosine<Real> first = sine_cosine(theta1);
  SineCosine<Real> second = sine_cosine(theta2);

  static constexpr Real c(double x) { return uniformly<Real>(x); }

  // With unit masses, lengths and inertias, centres of mass at 0.5, and g = 9.8.
  void advance(Real torque) {
    const Real d1 = c(3.5) + second.cos;                                           // eq. 24
    const Real d2 = c(1.25) + c(0.5) * second.cos;                                 // eq. 25
    const Real phi2 = c(4.9) * (first.sin * second.cos + first.cos * second.sin);  // eq. 27
    const Real swing = omega2 * second.sin * (c(0.5) * omega2 + omega1);
    const Real phi1 = c(14.7) * first.sin - swing + phi2;  // eq. 26
    const Real per_d1 = c(1) / d1;
    const Real per_inertia = c(1) / (c(1.25) - d2 * d2 * per_d1);
    const Real alpha2 = (torque + (d2 * per_d1 * phi1 - phi2)) * per_inertia;  // eq. 23
    const Real alpha1 = -(d2 * alpha2 + phi1) * per_d1;                        // eq. 22

    const Real dt = c(kAcrobotTimeStep);
    omega1 = clamped(omega1 + dt * alpha1, c(-kSpeedLimit), c(kSpeedLimit));  // eq. 28
    omega2 = clamped(omega2 + dt * alpha2, c(-kSpeedLimit), c(kSpeedLimit));  // eq. 29
    theta1 += dt * omega1;                                                    // eq. 30
    theta2 += dt * omega2;                                                    // eq. 31

    theta1 -= (theta1 >= c(kPi) ? c(2 * kPi) : c(0)) - (theta1 < c(-kPi) ? c(2 * kPi) : c(0));
    omega2 = magnitude(theta2) > c(kJointLimit) ? c(0) : omega2;  // the joint stops dead
    theta2 = clamped(theta2, c(-kJointLimit), c(kJointLimit));
    first = sine_cosine(theta1);
    second = sine_cosine(theta2);
  }

  [[nodiscard]] auto at_goal() const {
    const Real tip_height = first.sin * second.sin - first.cos * second.cos - first.cos;
    return tip_height > c(kAcrobotGoalHeight);
  }

  [[nodiscard]] Real reward() const { return at_goal() ? c(0) : c(-1); }
};

struct Motor {
  double torque;
  int substeps;

  explicit Motor(const Values& values)
      : torque(values.number(kTorque)), substeps(values.whole(kSubsteps)) {}

  // Actions 0, 1 and 2 are negative, no and positive torque.
  template <class Real>
  void drive(Pendulum<Real>& pendulum, Real action) const {
    const Real applied = (action - 1) * uniformly<Real>(torque);
    for (int i = 0; i < substeps; ++i) pendulum.advance(applied);
  }
};

class Acrobots final : public Environment {
 public:
  explicit Acrobots(const Values& values) : motor_(values) {}

  void reset(int lane, Percept& percept) override {
    auto& p = pendulums_;
    p.theta1[lane] = p.theta2[lane] = p.omega1[lane] = p.omega2[lane] = 0;
    p = {p.theta1, p.theta2, p.omega1, p.omega2};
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

 private:
  void observe(Percept& percept) const {
    const auto& p = pendulums_;
    const Observation raw{p.theta1, p.theta2, p.omega1, p.omega2};
    for (int v = 0; v < kStateVariables; ++v) {
      percept.observation[v] = raw[v] * uniformly(0.5 / kBounds[v]) + 0.5F;
    }
    percept.goal = p.at_goal();
    percept.reward = p.reward();
  }

  Motor motor_;
  Pendulum<Floats> pendulums_;
};

Transition transition(const Values& values, const State& state, int action) {
  Pendulum<double> p{state[0], state[1], state[2], state[3]};
  Motor(values).drive(p, static_cast<double>(action));
  return {{p.theta1, p.theta2, p.omega1, p.omega2}, p.reward(), p.at_goal()};
}

double seconds_per_step(const Values& values) { return 1e-8 * values.number(kSubsteps); }

std::unique_ptr<Environment> create(const Values& values) {
  return std::make_unique<Acrobots>(values);
}

}  // namespace

const EnvironmentKind& acrobot() {
  static const EnvironmentKind kind{.settings = {&kPhysics, &kTorque, &kSubsteps},
                                    .create = create,
                                    .seconds_per_step = seconds_per_step,
                                    .transition = transition,
                                    .start = {0, 0, 0, 0},
                                    .bounds = kBounds,
                                    .variable_names = {"theta1", "theta2", "omega1", "omega2"}};
  return kind;
}

}  // namespace lslab
