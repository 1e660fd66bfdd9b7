// LSRL: Sarsa(lambda) that takes the action with the highest value of eq. 17. Its actor-critic form
// chooses in the same way, from values that are partly the state's (see SarsaOptions::critic).
#include "core/language.h"
#include "labs/episodic/engine/reference.h"
#include "labs/episodic/engine/sarsa_agent.h"
#include "labs/episodic/engine/tau.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 4> kBiasTerms{N_("both"), "tau", "q", N_("none")};

constexpr Setting kBias{
    .key = "bias",
    .label = N_("Bias terms kept"),
    .initial = "both",
    .words = kBiasTerms,
    .origin = Origin::kPaper,
    .rare = true,
    .help = N_("A control that the paper lacks. tau keeps only the term of eq. 17 that is made of "
               "τ, and q only the one made of Q. Without the first, the reference plays almost no "
               "part. With none the agent takes the highest Q/τ.")};

// All of eq. 17's values lie just above a step's reward, -1 say, where a float cannot tell them
// apart. Paying 1 more a step (Q + tau for Q, R_c + 1 for R_c) raises each by exactly 1, to where
// it can. If R_c + 1 is 0, choices turn on a Q + tau far smaller than Q's rounding error, so that
// sum is then what is learned, in Q's place.
class Lsrl final : public SarsaAgent<2> {
 public:
  Lsrl(const Values& values, const Task& task)
      : SarsaAgent(values, task),
        counts_visits_(values.has(kTau) && values.is(kTau, "count")),
        keeps_q_(Mask{} - int{values.is(kBias, "both") || values.is(kBias, "q")}),
        keeps_tau_(Mask{} - int{values.is(kBias, "both") || values.is(kBias, "tau")}),
        reference_(values, task),
        raise_(-task.pay.each_step),
        learns_raised_(!counts_visits_ && values[kReference] == Value(task.pay.each_step)),
        raise_before_learning_(uniformly(learns_raised_ ? raise_ : 0)),
        raise_after_learning_(uniformly(learns_raised_ ? 0 : raise_)),
        raised_utmost_(uniformly(reference_.utmost() + raise_)) {
    if (counts_visits_) sarsa().exempt_from_learning(kTauChannel);
  }

  void start_run(int lane, Random& random) override {
    SarsaAgent::start_run(lane, random);
    actions_.start_run(lane, random);
    reference_.start_run(lane);
    start_episode(lane);
  }

  Ints act(const Percept& percept) override {
    const auto& [q, tau] = sarsa().estimate(percept.observation);
    insists_ = reference_.insists(steps_);
    steps_ -= ~percept.last;
    const Ints action = q.has_fourth() ? choose<4>(q, tau) : choose<3>(q, tau);
    // As a horizon, tau is learned like Q with a reward of 1 a step.
    sarsa().learn(percept, {percept.reward + raise_before_learning_, splat(1)}, action);
    if (counts_visits_) sarsa().add_to_choice(0, kTauChannel, where(~percept.last, splat(1)));
    return action;
  }

  void end_episode(int lane, EpisodeOutcome outcome) override {
    SarsaAgent::end_episode(lane, outcome);
    reference_.end_episode(lane, outcome);
    start_episode(lane);
  }

  [[nodiscard, gnu::cold]] Reasons reasons(int lane) const override {
    Reasons reasons = SarsaAgent::reasons(lane);
    Aim aim{insists_[lane] != 0 ? reference_.utmost() : reference_[lane], reference_[lane]};
    ReferenceTerms terms{.tau = in_lane(sarsa().estimates()[kTauChannel], lane),
                         .values = in_lane(raised_values_, lane),
                         .ground = {ground_.q[lane], ground_.tau[lane]},
                         .most = actions_.most[lane],
                         .least = actions_.least[lane]};
    for (int a = 0; a < actions(); ++a) {
      if (learns_raised_) reasons.q[a] -= raise_ * terms.tau[a];
      terms.values[a] -= raise_;
      aim.satisfied |= satisfies(reasons.q[a], terms.tau[a], aim.reference);
    }
    reasons.aim = aim;
    reasons.terms = terms;
    return reasons;
  }

 private:
  void start_episode(int lane) {
    steps_[lane] = 0;
    raised_reference_[lane] = static_cast<float>(reference_[lane] + raise_);
  }

  // Asking at every turn whether there is a fourth action would cost 4% of a step.
  template <int Actions>
  [[gnu::flatten]] Ints choose(const PerAction<Floats>& any_q, const PerAction<Floats>& any_tau) {
    const auto q = by_action(Actions, [&](int a) { return any_q[a]; });
    const auto tau = by_action(Actions, [&](int a) { return any_tau[a]; });
    actions_.find(tau);
    const Ground<Floats> ground = find_ground(q, tau);
    const Floats reference = insists_ ? raised_utmost_ : raised_reference_;
    raised_values_ = by_action(Actions, [&](int a) {
      return lsrl(q[a] + raise_after_learning_ * tau[a], tau[a], ground, reference);
    });
    return draw(greedy(raised_values_));
  }

  // Returns it raised.
  Ground<Floats> find_ground(const PerAction<Floats>& q, const PerAction<Floats>& tau) {
    const Floats q_most = value_of(actions_.most, q);
    const Floats q_least = value_of(actions_.least, q);
    const Floats tau_most = value_of(actions_.most, tau);
    const Floats tau_least = value_of(actions_.least, tau);
    ground_.tau = where(keeps_tau_, bias_term(tau_most, tau_least));
    if (!learns_raised_) [[likely]] {
      ground_.q = where(keeps_q_, bias_term(q_most, q_least));
      return {ground_.q + raise_after_learning_ * ground_.tau, ground_.tau};
    }
    return find_ground_from_raised(q_most, q_least, raise_before_learning_ * tau_most,
                                   raise_before_learning_ * tau_least);
  }

  // Q is `most` or `least`, less what it was raised by.
  [[gnu::noinline]] Ground<Floats> find_ground_from_raised(Floats most, Floats least,
                                                           Floats most_raise, Floats least_raise) {
    ground_.q = where(keeps_q_, bias_term(most - most_raise, least - least_raise));
    return {(keeps_q_ & keeps_tau_) ? raised_bias_term(most, least, most_raise, least_raise)
                                    : ground_.q + raise_before_learning_ * ground_.tau,
            ground_.tau};
  }

  bool counts_visits_;
  Mask keeps_q_;
  Mask keeps_tau_;
  ReferencePoint reference_;
  double raise_;
  bool learns_raised_;
  Floats raise_before_learning_;
  Floats raise_after_learning_;
  Floats raised_utmost_;
  GroundActions actions_;
  Ints steps_{};  // into the episode
  Mask insists_{};
  Floats raised_reference_{};
  PerAction<Floats> raised_values_;
  Ground<Floats> ground_{};
};

std::string lsrl_as_formula(const Values& values) {
  constexpr std::array<std::string_view, kBiasTerms.size()> kFormulas{
      "", "value=(Q + 2*R*h(tau_H, tau_L)) / (tau + h(tau_H, tau_L))",
      "value=(Q - h(Q_H, Q_L)) / tau", "value=Q/tau"};
  return std::string(kFormulas.at(values.choice(kBias)));
}

AgentKind lsrl_agent() {
  return Lsrl::kind<Lsrl>(
      {.name = "lsrl",
       .title = "LSRL",
       .help = N_("Judges each action's reward per step against a reference point (eq. 17): it "
                  "searches while all fall short, and settles when one is good enough."),
       .look = kGreen,
       .settings = {&kReference, &kTau, &kBias},
       .as_formula = lsrl_as_formula});
}

AgentKind lsac_agent() {
  return Lsrl::kind<Lsrl>(
      {.name = "lsac",
       .title = N_("LS actor-critic"),
       .help = N_("Our answer to an open end of the paper: a critic learns each state's reward and "
                  "time to go, an actor learns each action's share of them, and eq. 17 chooses."),
       .look = kVermilion,
       .settings = {&kReference, &kCritic, &kBias},
       .as_formula = lsrl_as_formula});
}

const Registration kLsrlAgent(lsrl_agent);
const Registration kLsacAgent(lsac_agent);

}  // namespace
}  // namespace lslab
