#include "labs/bandit/choices/engine/typed_values.h"

#include <algorithm>
#include <cmath>

#include "labs/bandit/engine/vocabulary.h"

namespace lslab::choices {
namespace {

Evaluator<Doubles> evaluator_of(Expression expression, const TypedRule& rule,
                                const Parameters& parameters, int choices) {
  for (std::size_t i = 0; i < rule.places.size(); ++i) {
    if (rule.places[i] >= 0) expression.parameters[i].value = parameters.at(rule.places[i]);
  }
  return {expression, choices};
}

}  // namespace

TypedValues::TypedValues(const TypedRule& rule, const Parameters& parameters, double reference,
                         int arms)
    : arms_(arms),
      reference_(reference),
      start_(rule.start),
      scorer_(evaluator_of(rule.value, rule, parameters, arms)) {
  if (rule.update) updater_ = evaluator_of(*rule.update, rule, parameters, 1);
}

std::span<const Doubles> TypedValues::run(Evaluator<Doubles>& evaluator, const Counts& counts,
                                          int first, int choices) {
  const auto tell = [&](int name, double x) { evaluator.set(name, [x] { return Doubles{} + x; }); };
  const auto tell_each = [&](int name, auto of_arm) {
    evaluator.set_each(name, choices, [&](int k) { return Doubles{} + of_arm(first + k); });
  };
  const auto pulls = [&](int k) { return counts.wins[k] + counts.losses[k]; };
  tell_each(ArmName::kWins, [&](int k) { return counts.wins[k]; });
  tell_each(ArmName::kLosses, [&](int k) { return counts.losses[k]; });
  tell_each(ArmName::kPulls, pulls);
  tell_each(ArmName::kKept, [&](int k) { return kept_[k]; });
  tell_each(ArmName::kLast, [&](int k) { return k == counts.last ? 1.0 : 0.0; });
  for (const auto& [name, arm] :
       {std::pair<int, int>(ArmName::kWinsOfMost, counts.ground.first),
        std::pair<int, int>(ArmName::kWinsOfLeast, counts.ground.second)}) {
    tell(name, counts.wins[arm]);
    tell(name + 1, counts.losses[arm]);
    tell(name + 2, pulls(arm));
  }
  double total = 0;
  for (int k = 0; k < arms_; ++k) total += pulls(k);
  tell(ArmName::kTime, total);
  tell(ArmName::kArms, arms_);
  tell(ArmName::kReference, reference_);
  return evaluator.run();
}

// Beyond a million, the search's floats would overflow.
double TypedValues::or_reference(Doubles value) const {
  return std::isfinite(value[0]) ? std::clamp(value[0], -1e6, 1e6) : reference_;
}

void TypedValues::score(const Counts& counts, double* values) {
  const std::span scores = run(scorer_, counts, 0, arms_);
  for (int k = 0; k < arms_; ++k) values[k] = or_reference(scores[k]);
}

void TypedValues::update(const Counts& counts, double reward) {
  if (!updater_) return;
  updater_->set(ArmName::kReward, [reward] { return Doubles{} + reward; });
  kept_[counts.last] = or_reference(run(*updater_, counts, counts.last, 1)[0]);
}

}  // namespace lslab::choices
