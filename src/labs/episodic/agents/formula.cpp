// Sarsa(lambda) that learns Q and tau as LSRL does, and chooses by a formula that the user types.
// The formula is worked out in doubles, since values like eq. 17's all lie close to one another.
#include "core/agent_registry.h"
#include "formula/evaluator.h"
#include "labs/episodic/engine/exploration.h"
#include "labs/episodic/engine/sarsa_agent.h"
#include "labs/episodic/engine/tau.h"
#include "labs/episodic/engine/vocabulary.h"

namespace lslab {
namespace {

constexpr Setting kTypedEpsilon = only_where(kEpsilon, chooses_by_epsilon);
constexpr Setting kTypedDecay = only_where(kEpsilonDecay, chooses_by_epsilon);
constexpr Setting kTypedTemperature = only_where(kTemperature, chooses_by_softmax);
constexpr Setting kTypedReference =
    only_where(kReference, [](const Values& values) { return mentions(values, "R"); });
constexpr Setting kTypedCritic = [] {
  Setting critic = with_default(kCritic, 0, Origin::kOurs);
  critic.rare = true;
  return critic;
}();

Doubles in_doubles(Ints x) { return __builtin_convertvector(x, Doubles); }

// R, as a typed aim moves it, or else as the `reference` setting does.
class TypedAim {
 public:
  TypedAim(const Values& values, const Task& task) : usual_(values, task) {
    if (!values.text(kAim).empty()) formula_.emplace(expression_of(values, kAim), 1);
  }

  void start_run(int lane) {
    usual_.start_run(lane);
    levels_[lane] = usual_[lane];
    last_[lane] = {usual_[lane], 0, kUnknown, kUnknown, kUnknown, kUnknown};
  }

  // Returns whether the formula gave a finite number. If not, R stays.
  bool end_episode(int lane, EpisodeOutcome outcome) {
    const double rate = outcome.reward / std::max(outcome.steps, 1);
    Numbers& numbers = last_[lane];
    numbers = {levels_[lane],
               numbers[1] + 1,
               rate,
               1.0 * outcome.steps,
               outcome.reached_goal ? 1.0 : 0.0,
               std::fmax(numbers.back(), rate)};
    usual_.end_episode(lane, outcome);
    double next = usual_[lane];
    if (formula_) {
      for (int name = 0; name < std::ssize(numbers); ++name)
        formula_->set(name, [&] { return Doubles{} + numbers[name]; });
      next = formula_->run()[0][0];
    }
    if (std::isfinite(next)) levels_[lane] = next;
    return std::isfinite(next);
  }

  // So many steps into an episode.
  [[nodiscard]] Doubles at(Ints steps) const {
    if (formula_) return levels_;
    return in_doubles(usual_.insists(steps)) != 0 ? Doubles{} + usual_.utmost() : levels_;
  }

  [[nodiscard]] double lasting(int lane) const { return levels_[lane]; }

  // From `rate` on.
  [[nodiscard]] std::span<const double> of_last_episode(int lane) const {
    return std::span(last_[lane]).subspan(ActionName::kRate - ActionName::kReference);
  }

 private:
  using Numbers = std::array<double, kAimVocabulary.names.size()>;
  static constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

  ReferencePoint usual_;
  std::optional<Evaluator<Doubles>> formula_;
  Doubles levels_{};
  std::array<Numbers, kLanes> last_{};
};

class Typed final : public SarsaAgent<2> {
 public:
  Typed(const Values& values, const Task& task)
      : SarsaAgent(values, task),
        counts_visits_(values.is(kTau, "count")),
        raise_(!counts_visits_ && values[kReference] == Value(task.pay.each_step)
                   ? static_cast<float>(-task.pay.each_step)
                   : 0),
        shows_aim_(values.uses(kReference)),
        inverse_temperature_(
            chooses_by_softmax(values) ? static_cast<float>(1 / values.number(kTemperature)) : 0),
        aim_(values, task),
        scorer_(expression_of(values, kActionValue), task.action_count()) {
    if (chooses_by_epsilon(values)) epsilon_.emplace(values);
    if (counts_visits_) sarsa().exempt_from_learning(kTauChannel);
  }

  void start_run(int lane, Random& random) override {
    SarsaAgent::start_run(lane, random);
    ground_.start_run(lane, random);
    draws_.seed(lane, random);
    aim_.start_run(lane);
    if (epsilon_) epsilon_->start_run(lane);
    episode_[lane] = 1;
    steps_[lane] = failures_in_episode_[lane] = 0;
    failures_[lane] = 0;
  }

  Ints act(const Percept& percept) override {
    const auto& [q, tau] = sarsa().estimate(percept.observation);
    ground_.find(tau);
    level_ = aim_.at(steps_);
    step_ = steps_ + 1;
    steps_ -= ~percept.last;
    before_ = percept.first ? ~Ints{} : action_;

    const PerAction<Floats> gaps = gaps_to_highest(q, tau, ~percept.last);
    action_ = draw(weights_for(gaps, percept.goal));
    sarsa().learn(percept, {percept.reward + raise_, splat(1)}, action_);
    if (counts_visits_) sarsa().add_to_choice(0, kTauChannel, where(~percept.last, splat(1)));
    return action_;
  }

  void end_episode(int lane, EpisodeOutcome outcome) override {
    SarsaAgent::end_episode(lane, outcome);
    const int failures = failures_in_episode_[lane] + (aim_.end_episode(lane, outcome) ? 0 : 1);
    failures_[lane] += std::min(failures, outcome.steps);
    episode_[lane] += 1;
    steps_[lane] = failures_in_episode_[lane] = 0;
  }

  [[nodiscard]] std::uint64_t not_finite(int lane) const override { return failures_[lane]; }

  [[nodiscard, gnu::cold]] Reasons reasons(int lane) const override {
    Reasons reasons = SarsaAgent::reasons(lane);
    const PerAction<double> tau = in_lane(sarsa().estimates()[kTauChannel], lane);
    PerAction<double>& q = reasons.q;
    Aim aim{level_[lane], aim_.lasting(lane)};
    for (int a = 0; a < actions(); ++a) {
      q[a] -= raise_ * tau[a];
      aim.satisfied |= satisfies(q[a], tau[a], aim.reference);
    }
    if (shows_aim_) reasons.aim = aim;
    reasons.scores = {N_("Value"),
                      by_action(actions(), [&](int a) { return double{values_[a][lane]}; }), tau};

    const int a = action_[lane];
    const int most = ground_.most[lane];
    const int least = ground_.least[lane];
    reasons.named = {
        kActionNames,
        {q[a], tau[a], before_[lane] == a ? 1.0 : 0.0, scorer_.input(ActionName::kRandom, a, lane),
         q[most], tau[most], q[least], tau[least], std::ranges::max(q), 1.0 * step_[lane],
         aim.reference, 1.0 * episode_[lane]}};
    std::ranges::copy(aim_.of_last_episode(lane), std::back_inserter(reasons.named.numbers));
    return reasons;
  }

 private:
  void tell_scorer(const PerAction<Floats>& learned, const PerAction<Floats>& tau) {
    const auto q_of = [&](Floats sum, Floats time) {
      return to_doubles(sum) - to_doubles(raise_ * time);
    };
    const auto q = [&](int a) { return q_of(learned[a], tau[a]); };
    const auto tell = [&](int name_of_q, Ints action) {
      scorer_.set(name_of_q,
                  [&] { return q_of(value_of(action, learned), value_of(action, tau)); });
      scorer_.set(name_of_q + 1, [&] { return to_doubles(value_of(action, tau)); });
    };
    scorer_.set_each(ActionName::kQ, actions(), q);
    scorer_.set_each(ActionName::kTau, actions(), [&](int a) { return to_doubles(tau[a]); });
    scorer_.set_each(ActionName::kLast, actions(),
                     [&](int a) { return in_doubles(-(before_ == a)); });
    scorer_.set_each(ActionName::kRandom, actions(),
                     [&](int /*a*/) { return to_doubles(draws_.uniform()); });
    tell(ActionName::kQOfMost, ground_.most);
    tell(ActionName::kQOfLeast, ground_.least);
    scorer_.set(ActionName::kHighestQ, [&] {
      Doubles highest = q(0);
      for (int a = 1; a < actions(); ++a) highest = larger(highest, q(a));
      return highest;
    });
    scorer_.set(ActionName::kStep, [&] { return in_doubles(step_); });
    scorer_.set(ActionName::kReference, [&] { return level_; });
    scorer_.set(ActionName::kEpisode, [&] { return in_doubles(episode_); });
  }

  // A float can hold how far each value lies below the highest, where it could not tell them apart.
  PerAction<Floats> gaps_to_highest(const PerAction<Floats>& q, const PerAction<Floats>& tau,
                                    Mask counts) {
    tell_scorer(q, tau);
    const std::span values = scorer_.run();
    auto all_finite = is_finite(values[0]);
    for (int a = 0; a < actions(); ++a) {
      values_[a] = is_finite(values[a]) ? values[a] : level_;
      all_finite &= is_finite(values[a]);
    }
    failures_in_episode_ -= counts & ~__builtin_convertvector(all_finite, Ints);

    Doubles highest = values_[0];
    for (int a = 1; a < actions(); ++a) highest = larger(highest, values_[a]);
    return by_action(actions(),
                     [&](int a) { return __builtin_convertvector(values_[a] - highest, Floats); });
  }

  PerAction<Floats> weights_for(const PerAction<Floats>& gaps, Mask goal) {
    if (epsilon_) return epsilon_greedy(gaps, epsilon_->take(goal));
    return inverse_temperature_ > 0 ? softmax(gaps, inverse_temperature_) : greedy(gaps);
  }

  bool counts_visits_;
  float raise_;  // of each step's reward, where what is learned is Q + tau; lsrl.cpp says why
  bool shows_aim_;
  float inverse_temperature_;  // 0 unless it chooses by softmax
  std::optional<DecayingEpsilon> epsilon_;
  TypedAim aim_;
  Evaluator<Doubles> scorer_;
  GroundActions ground_;
  LaneRandom draws_;

  Ints episode_{};
  Ints steps_{};  // taken in it
  Ints failures_in_episode_{};
  std::array<std::uint64_t, kLanes> failures_{};

  // Of the last choice.
  Ints step_{};
  Ints before_{};  // the action before it, or -1
  Ints action_{};
  Doubles level_{};
  std::array<Doubles, kMostActions> values_{};
};

AgentKind formula_agent() {
  return Typed::kind<Typed>(
      {.name = kTypedAgent,
       .title = N_("Your formula"),
       .help =
           N_("Learns Q and τ as LSRL does, and scores each action by a formula that you type."),
       .look = kIndigo,
       .settings = {&kActionValue, &kAim, &kChoose, &kTypedEpsilon, &kTypedDecay,
                    &kTypedTemperature, &kTypedReference, &kTau, &kTypedCritic, &kAgentName}});
}

const Registration kFormulaAgent(formula_agent);

}  // namespace
}  // namespace lslab
