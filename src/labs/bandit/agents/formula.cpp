// The agent whose formula the user types.
#include "core/agent_registry.h"
#include "formula/evaluator.h"
#include "formula/typed_settings.h"
#include "formula/typesetting.h"
#include "labs/bandit/engine/exploration.h"
#include "labs/bandit/engine/ground.h"
#include "labs/bandit/engine/player.h"
#include "labs/bandit/engine/reference.h"
#include "labs/bandit/engine/vocabulary.h"

namespace lslab {
namespace {

constexpr Setting kValue = formula_setting(
    "value", N_("Value of an arm"), "(w + h(l_H, l_L)) / (n + h(l_H, l_L) + h(w_H, w_L))",
    kArmVocabulary, N_("The score of one arm. Where it is not a finite number, it counts as R."));
constexpr Setting kUpdate =
    formula_setting("update", N_("New v, after a pull"), "v", kUpdateVocabulary,
                    N_("The pulled arm's new v, worked out once the pull has been counted."));

constexpr Setting kStart{
    .key = "start",
    .label = N_("First v"),
    .initial = 0.5,
    .range = Range{.min = -1e6, .max = 1e6},
    .slider = Slider{.min = 0, .max = 2},
    .applies = [](const Values& values) { return mentions(values.text(kValue), "v"); },
    .help = N_("Every arm's v, until it is pulled.")};

constexpr Setting kTypedEpsilon = only_where(kArmEpsilon, chooses_by_epsilon);
constexpr Setting kTypedTemperature = only_where(kArmTemperature, chooses_by_softmax);
constexpr Setting kTypedReference =
    only_where(kBanditReference, [](const Values& values) { return mentions(values, "R"); });

class Typed {
 public:
  explicit Typed(const Values& values)
      : reference(values),
        value_(expression_of(values, kValue)),
        update_(expression_of(values, kUpdate)),
        start_(uniformly(values.number(kStart))),
        inverse_temperature_(chooses_by_softmax(values)
                                 ? static_cast<float>(1 / values.number(kArmTemperature))
                                 : 0),
        random_pulls_(chooses_by_epsilon(values) ? values.number(kArmEpsilon) : 0),
        shows_reference_(values.uses(kBanditReference)) {}

  void start(int arms) {
    scorer_.emplace(value_.expression, arms);
    if (value_.expression.uses(ArmName::kKept)) updater_.emplace(update_.expression, 1);
    kept_.assign(arms, start_);
    last_ = ~Ints{};
    failed_ = failures_ = Ints{};
  }

  Ints choose(auto arms, PlayerState& state) {
    Evaluator<Floats>& scorer = *scorer_;
    const Floats level = tell_what_arms_share(scorer, value_.needs_ground, arms, state);
    tell_of_arms(scorer, arms, state, [](int k, auto of_arm) { return of_arm(k); });
    scorer.set_each(ArmName::kLast, arms, [&](int k) { return where(last_ == k, splat(1)); });

    const std::span values = scorer.run();
    Mask all_finite = ~Mask{};
    for (int k = 0; k < arms; ++k) {
      const Mask finite = is_finite(values[k]);
      state.values[k] = finite ? values[k] : level;
      all_finite &= finite;
    }
    failed_ = ~all_finite;

    if (inverse_temperature_ == 0)
      return random_pulls_.instead_of(state.highest_value(arms), arms, state.random);
    weights_ = state.values;
    return pick_by_softmax(arms, weights_, inverse_temperature_, state.random.uniform());
  }

  void learn(Ints arm, Mask won, PlayerState& state) {
    last_ = arm;
    if (updater_) update(*updater_, won, state);
    failures_ -= failed_;
  }

  [[nodiscard]] Ints not_finite() const { return failures_; }

  [[gnu::cold]] void explain(const PlayerState& state, BanditReasons& reasons) const {
    const int k = reasons.chosen;
    const auto [most, least] = ground_.explain(reasons);
    const ArmReasons& arm = reasons.arms[k];
    reasons.named = {kArmVocabulary.names,
                     {arm.wins, arm.losses, arm.pulls(), kept_[k][0], last_[0] == k ? 1.0 : 0.0,
                      scorer_->input(ArmName::kRandom, k, 0), most.wins, most.losses, most.pulls(),
                      least.wins, least.losses, least.pulls(), state.counts.total(),
                      static_cast<double>(kept_.size()), reasons.reference.value()}};
    reasons.formula = worked_out(value_.expression, reasons.named.numbers);
    reasons.formula->note = random_pulls_.note();
    if (!std::isfinite(evaluate(value_.expression, reasons.named.numbers)))
      reasons.formula->note = N_("That is not a finite number, so it counts as R.");
    if (!value_.needs_ground) reasons.ground.clear();
    if (shows_reference_) return;
    reasons.reference = reasons.battery = std::nullopt;
    reasons.reference_rule = "";
  }

  BanditReference reference;

 private:
  struct Written {
    explicit Written(Expression parsed) : expression(std::move(parsed)) {
      for (int name = ArmName::kWinsOfMost; name <= ArmName::kPullsOfLeast; ++name)
        needs_ground |= expression.uses(name);
    }

    Expression expression;
    bool needs_ground = false;
  };

  // Returns R.
  Floats tell_what_arms_share(Evaluator<Floats>& evaluator, bool with_ground, auto arms,
                              PlayerState& state) {
    if (with_ground) {
      const auto tell = [&](int first_name, const ArmCounts& arm) {
        evaluator.set(first_name, [&] { return arm.wins; });
        evaluator.set(first_name + 1, [&] { return arm.losses; });
        evaluator.set(first_name + 2, [&] { return arm.pulls(); });
      };
      const auto [most, least] = ground_.find_in_order(arms, state, last_);
      tell(ArmName::kWinsOfMost, most);
      tell(ArmName::kWinsOfLeast, least);
    }
    const Floats level = reference.level(arms, state.counts);
    evaluator.set(ArmName::kTime, [&] { return splat(state.counts.total()); });
    evaluator.set(ArmName::kArms, [&] { return splat(static_cast<float>(arms)); });
    evaluator.set(ArmName::kReference, [&] { return level; });
    return level;
  }

  // `pick(k, of_arm)` gives the k-th choice's number, from a function of an arm.
  void tell_of_arms(Evaluator<Floats>& evaluator, auto choices, PlayerState& state, auto pick) {
    const auto tell = [&](int name, auto of_arm) {
      evaluator.set_each(name, choices, [&](int k) { return pick(k, of_arm); });
    };
    const ArmCounts* const counts = &state.counts[0];
    tell(ArmName::kWins, [=](int k) { return counts[k].wins; });
    tell(ArmName::kLosses, [=](int k) { return counts[k].losses; });
    tell(ArmName::kPulls, [=](int k) { return counts[k].pulls(); });
    tell(ArmName::kKept, [&](int k) { return kept_[k]; });
    evaluator.set_each(ArmName::kRandom, choices,
                       [&](int /*k*/) { return state.random.uniform(); });
  }

  void update(Evaluator<Floats>& updater, Mask won, PlayerState& state) {
    const Floats level =
        tell_what_arms_share(updater, update_.needs_ground, state.counts.size(), state);
    tell_of_arms(updater, 1, state, [&](int /*k*/, auto value) { return of_arm(last_, value); });
    updater.set(ArmName::kLast, [] { return splat(1); });
    updater.set(ArmName::kReward, [&] { return where(won, splat(1)); });

    const Floats value = updater.run()[0];
    failed_ |= ~is_finite(value);
    const Floats kept = is_finite(value) ? value : level;
    for (int lane = 0; lane < kLanes; ++lane) kept_[last_[lane]][lane] = kept[lane];
  }

  Written value_;
  Written update_;
  Floats start_;
  float inverse_temperature_;  // 0 unless it chooses by softmax
  RandomPulls random_pulls_;
  bool shows_reference_;
  std::optional<Evaluator<Floats>> scorer_;
  std::optional<Evaluator<Floats>> updater_;  // none if the value has no use for v
  GroundArms ground_;
  std::vector<Floats> kept_;  // v
  std::vector<Floats> weights_;
  Ints last_{};
  Mask failed_{};  // at this pull
  Ints failures_{};
};

BanditKind formula_player() {
  return Player<Typed>::kind(
      {.name = kTypedAgent,
       .title = N_("Your formula"),
       .help = N_("Scores each arm by a formula that you type."),
       .look = kIndigo,
       .settings = {&kValue, &kUpdate, &kStart, &kChoose, &kTypedEpsilon, &kTypedTemperature,
                    &kTypedReference, &kDrain, &kCapacity, &kAgentName}},
      2e-9);
}

const Registration kFormulaPlayer(formula_player);

}  // namespace
}  // namespace lslab
