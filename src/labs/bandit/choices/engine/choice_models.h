// The models of how a person values the arms. In each, arm k is chosen with a chance in proportion
// to exp(beta × value(k) + stickiness × [k was the last choice]).
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/agent_info.h"
#include "core/statistics.h"
#include "experiment/experiment.h"
#include "formula/expression.h"

namespace lslab::choices {

enum class Rule : std::uint8_t { kWsls, kRw, kRw2, kMean, kLs, kLsrl, kRs, kTyped };
constexpr int kMostModels = 8;

struct FreeParameter {
  std::string key;
  std::string title;
  Interval bounds;
};

// Beta, stickiness, and then a model's own.
constexpr int kBeta = 0;
constexpr int kStickiness = 1;
constexpr int kFirstOwn = 2;
using Parameters = std::array<double, kFirstOwn + Values::kMostParameters + 1>;

constexpr Interval kBetaBounds{0, 50};
constexpr Interval kStickinessBounds{-5, 5};

struct TypedRule {
  Expression value;
  std::optional<Expression> update;  // none if the value has no use for v
  double start = 0;
  std::vector<int> places;  // of the expressions' parameters among the model's, or -1 if unused
};

struct ChoiceModel {
  Rule rule;
  std::string_view key;
  std::string_view title;
  std::string_view short_title;
  Look look;
  std::vector<FreeParameter> parameters;
  int forgetting = -1;  // their places, if it has them
  int reference = -1;
  std::optional<TypedRule> typed;
};

// Which models are fitted, and how.
struct Method {
  // The first agent of the experiment that is a typed formula joins the others. Throws an
  // InputError if it cannot be fitted.
  explicit Method(bool stickiness, const Experiment* experiment = nullptr);

  [[nodiscard]] int count() const { return static_cast<int>(models.size()); }
  // The places of those of its parameters that are fitted.
  [[nodiscard]] std::vector<int> free_in(int model) const;
  [[nodiscard]] double bic(int model, double log_likelihood, std::size_t trials) const;

  bool stickiness;
  std::vector<ChoiceModel> models;
};

double bic_of(double log_likelihood, std::size_t parameters, std::size_t trials);

inline bool is_on_bound(const FreeParameter& parameter, double value) {
  return value == parameter.bounds.low || value == parameter.bounds.high;
}

// The place of the first agent that is a typed formula, if any.
std::optional<int> first_typed_agent(const Experiment& experiment);

}  // namespace lslab::choices
