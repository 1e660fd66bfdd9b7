// Risk-sensitive satisficing: Sarsa(lambda) that takes the action with the highest
// RS = tau (Q - aleph). While the episodes fall short of the reference, the aspiration aleph lies
// above every Q, and the least tried action has the advantage.
#include "core/language.h"
#include "labs/episodic/engine/reference.h"
#include "labs/episodic/engine/sarsa_agent.h"

namespace lslab {
namespace {

constexpr Setting kZeta{.key = "zeta",
                        .label = N_("Shortfall's weight ζ"),
                        .symbol = "ζ",
                        .initial = 0.01,
                        .range = Range{.min = 0, .max = 100},
                        .slider = Slider{.min = 0.001, .max = 1, .logarithmic = true},
                        .origin = Origin::kOurs,
                        .help = N_("How far the aspiration lies above a state's best Q, for each "
                                   "unit by which recent episodes fall short of the reference. At "
                                   "0 the agent is greedy, once it has tried every action.")};

bool follows_reference(const Values& values) { return values.is(kAspiration, kByReference[0]); }
constexpr Setting kRsReference = only_where(kReference, follows_reference);

// tau is the visits to an action, plus a share of those to what follows it.
enum Channel : std::uint8_t { kQ, kVisits, kVisitsAhead };
constexpr float kAheadRate = 0.1F;
constexpr float kAheadDiscount = 0.9F;
constexpr double kReturnDiscount = 0.9;  // for each episode since

class Rs final : public SarsaAgent<3> {
 public:
  Rs(const Values& values, const Task& task)
      : SarsaAgent(values, task),
        pay_(task.pay),
        zeta_(values.number(kZeta)),
        reference_(values, task) {
    if (!follows_reference(values)) aspiration_ = values.number(kAspiration);
    sarsa().exempt_from_learning(kVisits);
    sarsa().exempt_from_learning(kVisitsAhead);
  }

  void start_run(int lane, Random& random) override {
    SarsaAgent::start_run(lane, random);
    reference_.start_run(lane);
    returns_[lane] = {};
    margin_[lane] = 0;
  }

  Ints act(const Percept& percept) override {
    const auto& [q, visits, ahead] = sarsa().estimate(percept.observation);
    const Floats aleph = largest(q) + margin_;
    const auto tau = by_action(q.size(), [&](int a) { return visits[a] + ahead[a]; });
    values_ = by_action(q.size(), [&](int a) { return tau[a] * (q[a] - aleph); });
    const Ints action = choose_and_learn(greedy(values_), percept, {percept.reward});

    const Floats target = where(~percept.goal, kAheadDiscount * value_of(action, tau));
    const Floats change = where(~percept.first, kAheadRate * (target - last_ahead_));
    sarsa().add_to_choice(1, kVisitsAhead, change);
    sarsa().add_to_choice(0, kVisits, where(~percept.last, splat(1)));
    last_ahead_ = value_of(action, ahead) + sarsa().shared_with_last_choice() * change;
    return action;
  }

  void end_episode(int lane, EpisodeOutcome outcome) override {
    SarsaAgent::end_episode(lane, outcome);
    reference_.end_episode(lane, outcome);
    auto& [sum, weight] = returns_[lane];
    sum = kReturnDiscount * sum + outcome.reward;
    weight = kReturnDiscount * weight + 1;
    const auto aim = return_asked_for(lane);
    const double shortfall = aim ? *aim - sum / weight : 0;
    margin_[lane] = static_cast<float>(zeta_ * std::max(shortfall, 0.0));
  }

  [[nodiscard, gnu::cold]] Reasons reasons(int lane) const override {
    Reasons reasons = SarsaAgent::reasons(lane);
    const auto rate = aspiration_ ? pay_.rate_for(*aspiration_) : std::nullopt;
    const auto [sum, weight] = returns_[lane];
    reasons.aim = Aim{.reference = rate.value_or(reference_[lane]),
                      .satisfied = margin_[lane] == 0,
                      .total = return_asked_for(lane),
                      .earned = weight > 0 ? std::optional(sum / weight) : std::nullopt};
    reasons.scores = Scores{"RS", in_lane(values_, lane)};
    return reasons;
  }

 private:
  struct DiscountedMean {
    double sum = 0;
    double weight = 0;
  };

  // None if any will do.
  [[nodiscard]] std::optional<double> return_asked_for(int lane) const {
    if (aspiration_) return aspiration_;
    const auto steps = pay_.steps_for(reference_[lane]);
    return steps ? std::optional(pay_.total(*steps)) : std::nullopt;
  }

  Pay pay_;
  double zeta_;
  std::optional<double> aspiration_;
  ReferencePoint reference_;
  std::array<DiscountedMean, kLanes> returns_;
  Floats margin_{};  // of aleph over the best Q
  Floats last_ahead_{};
  PerAction<Floats> values_;
};

AgentKind rs_agent() {
  return Rs::kind<Rs>(
      {.name = "rs",
       .title = "RS",
       .help = N_("Risk-sensitive satisficing, the same group's later model: takes the highest τ "
                  "(Q − aspiration), where τ counts tries. While its episodes fall short of the "
                  "reference, it favours what it has tried least."),
       .look = kPink,
       .settings = {&kRsReference, &kZeta, &kAspiration}});
}

const Registration kRsAgent(rs_agent);

}  // namespace
}  // namespace lslab
