// What a person knows of one context, as one model has it.
#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <type_traits>

#include "labs/bandit/choices/engine/choice_models.h"
#include "labs/bandit/choices/engine/choices.h"
#include "labs/bandit/choices/engine/typed_values.h"
#include "models/ls.h"

namespace lslab::choices {

// `Count` is int, or for speed a constant.
template <class Count = int>
class Learner {
 public:
  Learner(const ChoiceModel& model, const Parameters& parameters, Count arms)
      : rule_(model.rule),
        arms_(arms),
        kept_(model.forgetting < 0 ? 1 : 1 - parameters[model.forgetting]),
        reference_(model.reference < 0 ? kLsReference : parameters[model.reference]),
        rates_{parameters[rule_ == Rule::kRw2 ? kFirstOwn + 1 : kFirstOwn], parameters[kFirstOwn]},
        typed_(model.typed
                   ? std::make_unique<TypedValues>(*model.typed, parameters, reference_, arms)
                   : nullptr) {}

  void start() {
    for (int k = 0; k < arms_; ++k) {
      wins_[k] = losses_[k] = 0;
      values_[k] = rule_ == Rule::kWsls ? 0 : 0.5;
    }
    last_ = -1;
    if (typed_) typed_->start();
  }

  [[nodiscard]] int last() const { return last_; }

  // Valid until it learns.
  [[gnu::always_inline]] const double* values() {
    switch (rule_) {
      case Rule::kMean:
        for (int k = 0; k < arms_; ++k) values_[k] = (wins_[k] + 1) / (pulls(k) + 2);
        break;
      case Rule::kLs: {
        const auto [most, least] = ground();
        const Biases terms = biases(wins_[most], losses_[most], wins_[least], losses_[least]);
        for (int k = 0; k < arms_; ++k) values_[k] = ls(wins_[k], losses_[k], terms);
        break;
      }
      case Rule::kLsrl: {
        const auto [most, least] = ground();
        const Ground<double> terms{bias_term(wins_[most], wins_[least]),
                                   bias_term(pulls(most), pulls(least))};
        for (int k = 0; k < arms_; ++k) values_[k] = lsrl(wins_[k], pulls(k), terms, reference_);
        break;
      }
      case Rule::kRs: {
        double total = 0;
        for (int k = 0; k < arms_; ++k) total += pulls(k);
        for (int k = 0; k < arms_; ++k)
          values_[k] = (wins_[k] - pulls(k) * reference_) / std::max(total, 1.0);
        break;
      }
      case Rule::kTyped:
        typed_->score(counts(), values_.data());
        break;
      default:  // the others keep their values as they learn
        break;
    }
    return values_.data();
  }

  [[gnu::always_inline]] void learn(const Trial& trial) {
    const int arm = last_ = trial.arm;
    const double reward = trial.reward;
    if (rule_ == Rule::kWsls) {
      for (int k = 0; k < arms_; ++k) values_[k] = trial.is_seen() ? 1 - reward : 0;
      if (trial.is_seen()) values_[arm] = reward;
    } else if (!trial.is_seen()) {
      return;
    } else if (rule_ == Rule::kRw || rule_ == Rule::kRw2) {
      const double error = reward - values_[arm];
      values_[arm] += rates_[error > 0 ? 1 : 0] * error;
    } else {
      for (int k = 0; k < arms_; ++k) {
        const auto pulled = static_cast<double>(k == arm);
        wins_[k] = wins_[k] * kept_ + pulled * reward;
        losses_[k] = losses_[k] * kept_ + pulled * (1 - reward);
      }
      if (typed_) typed_->update(counts(), reward);
    }
  }

 private:
  static constexpr int kRoom = [] {
    if constexpr (std::is_same_v<Count, int>) {
      return kMostChoices;
    } else {
      return Count::value;
    }
  }();

  [[nodiscard]] double pulls(int k) const { return wins_[k] + losses_[k]; }

  // H and L, the most and the least tried arm. Of equals, the first.
  [[nodiscard]] std::pair<int, int> ground_in_order() const {
    int most = 0;
    for (int k = 1; k < arms_; ++k) most = pulls(k) > pulls(most) ? k : most;
    int least = most == 0 ? 1 : 0;
    for (int k = 1; k < arms_; ++k) least = k != most && pulls(k) < pulls(least) ? k : least;
    return {most, least};
  }

  // The bias terms do not care which of two arms is which.
  [[nodiscard]] std::pair<int, int> ground() const {
    return arms_ == 2 ? std::pair(0, 1) : ground_in_order();
  }

  [[nodiscard]] TypedValues::Counts counts() const {
    return {wins_.data(), losses_.data(), ground_in_order(), last_};
  }

  Rule rule_;
  Count arms_;
  double kept_;
  double reference_;
  std::array<double, 2> rates_;  // after a loss, and after a gain
  std::unique_ptr<TypedValues> typed_;
  std::array<double, kRoom> wins_{};
  std::array<double, kRoom> losses_{};
  std::array<double, kRoom> values_{};
  int last_ = -1;
};

}  // namespace lslab::choices
