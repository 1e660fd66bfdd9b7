#include "labs/episodic/maze/pictures/cell_picture.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/pictures/aspiration.h"
#include "report/tables.h"

namespace lslab {
namespace {

std::string_view move_name(int action) { return tr(kMazeMoves.at(action).name); }

std::string briefly(double x) { return std::abs(x) < 1 ? with_decimals(x, 4) : as_number(x); }

int highest(const PerAction<double>& values) {
  return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

std::string why_by_q(const CellChoice& choice, int winner) {
  const auto& q = choice.known.reasons.q;
  const std::string_view name = move_name(winner);
  if (q[winner] < q[highest(q)])
    return tr("{} is a try at random: it expects the most reward from {}.", name,
              move_name(highest(q)));
  if (choice.known.tries.at(winner) == 0 && std::ranges::min(q) < 0)
    return tr(
        "{} wins because it is untried: its Q is still 0, and tried moves have cost something.",
        name);
  if (std::ranges::count(q, q[winner]) > 1)
    return tr("{} is drawn by lot from the moves that tie for the highest Q.", name);
  return tr("{} wins because it has the highest Q: the most reward is expected after it.", name);
}

std::string why_by_rate(const CellChoice& choice, const Aim& aim, const ReferenceTerms& terms,
                        int winner) {
  const std::string_view name = move_name(winner);
  const auto rates = by_action(terms.tau.size(), [&](int action) {
    return reward_per_step(choice.known.reasons.q[action], terms.tau[action]).value_or(-HUGE_VAL);
  });
  const int best = highest(rates);
  if (rates[winner] >= aim.reference)
    return tr("{} wins because it reaches the aim, so the agent keeps to it.", name);
  if (aim.satisfied)
    return tr("{} reaches the aim, but {} is less certain and is valued higher all the same.",
              move_name(best), name);
  if (terms.tau[winner] == 0)
    return tr("No move reaches the aim, so it tries {}, of which it knows nothing yet.", name);
  constexpr double kRounding = 5e-4;  // a smaller lead does not show, and is seldom the cause
  const auto as_good =
      std::ranges::count_if(rates, [&](double rate) { return rate >= rates[winner] - kRounding; });
  if (aim.reference - rates[winner] < 1e-4 && as_good == 1)
    return tr("{} wins because it all but reaches the aim.", name);
  if (as_good == 1)
    return tr("No move reaches the aim, and {} wins because it comes closest.", name);
  if (terms.tau[winner] == std::ranges::min(terms.tau))
    return tr(
        "No move reaches the aim, so it tries {}, the way that still looks shortest (the least τ).",
        name);
  const auto has_fallen = [&](double rate) {
    return std::isfinite(rate) && rate < choice.pay.each_step - 1;
  };
  if (!has_fallen(rates[winner]) && std::ranges::any_of(rates, has_fallen))
    return tr("No move reaches the aim, and {} at least costs less than those that led to a fall.",
              name);
  return tr("No move reaches the aim, and {} has the best mix of a good rate and a small τ.", name);
}

std::string why_by_return(const CellChoice& choice, const Aim& aim, int winner) {
  const std::string_view name = move_name(winner);
  if (!aim.satisfied && aim.earned && aim.total) {
    return tr(
        "Its episodes earn {}, short of its aim of {}, so it favours moves that it has tried "
        "little: {} wins.",
        with_decimals(aim.earned, 1), with_decimals(aim.total, 1), name);
  }
  if (choice.known.tries.at(winner) == 0) return tr("{} wins because it is untried.", name);
  return tr("Its episodes do not fall short of its aim, so it keeps to the highest Q: {} wins.",
            name);
}

// Shows `anchor` and the best of the numbers. A fall lies far below, and is left off the scale.
Interval scale_for(const ArmsChart& chart, std::optional<double> anchor) {
  std::vector<double> all;
  for (const ChartedArm& arm : chart.arms) {
    for (const auto& x : {arm.rate, arm.value}) {
      if (x && std::isfinite(*x)) all.push_back(*x);
    }
  }
  if (chart.reference) all.push_back(*chart.reference);
  if (anchor) all.push_back(*anchor);
  if (all.empty()) return {0, 1};
  if (!anchor) {
    const double most = std::ranges::max(all);
    double span = 1;
    for (const double x : all) span = most - x < -kFallReward / 4 ? std::max(span, most - x) : span;
    return {most - 1.15 * span, most + 0.25 * span};
  }
  const auto [least, most] = std::ranges::minmax(all);
  const double span = std::max(most - *anchor, 0.02);
  return {std::max(least, *anchor - 0.4 * span) - 0.08 * span, *anchor + 1.6 * span};
}

}  // namespace

std::optional<int> CellChoice::winner() const {
  if (taken) return taken;
  const auto& chances = known.reasons.probabilities;
  const int likeliest = highest(chances);
  return std::ranges::count(chances, chances[likeliest]) == 1 ? std::optional(likeliest)
                                                              : std::nullopt;
}

double CellChoice::raise() const { return pay.each_step == -1 && pay.at_goal == 0 ? 1 : 0; }

std::string why_it_wins(const CellChoice& choice) {
  const Reasons& reasons = choice.known.reasons;
  if (choice.known.visits() == 0)
    return std::string(tr("It has never moved from here, so it knows nothing of the four moves."));
  const auto winner = choice.winner();
  if (!winner) return std::string(tr("Its best moves tie, so it will draw lots among them."));
  if (reasons.aim && reasons.terms)
    return why_by_rate(choice, *reasons.aim, *reasons.terms, *winner);
  if (!reasons.scores) return why_by_q(choice, *winner);
  if (reasons.aim && tau_in(reasons) == nullptr)
    return why_by_return(choice, *reasons.aim, *winner);
  const auto& scores = reasons.scores->values;
  if (scores[*winner] < scores[highest(scores)]) {
    return tr("{} is a try at random: its formula values {} the highest.", move_name(*winner),
              move_name(highest(scores)));
  }
  return tr("{} wins because its formula gives it the highest value.", move_name(*winner));
}

ArmsChart chart_of(const CellChoice& choice, int agent) {
  const Reasons& reasons = choice.known.reasons;
  const PerAction<double>* const tau = reasons.aim ? tau_in(reasons) : nullptr;
  const double raise = choice.raise();
  ArmsChart chart{.chosen = choice.winner(), .agent = agent, .rate_name = N_("Reward expected, Q")};
  for (int action = 0; action < reasons.q.size(); ++action) {
    const int tries = choice.known.tries.at(action);
    ChartedArm arm{.name = std::string(move_name(action)),
                   .note = tries == 0 ? std::string(tr("untried")) : counted(tries, "time"),
                   .pulls = 1.0 * tries,
                   .rate = reasons.q[action]};
    if (tau != nullptr) arm.rate = reward_per_step(reasons.q[action], (*tau)[action]);
    if (tau != nullptr && arm.rate) {
      *arm.rate += raise;
      arm.note = "τ = " + as_count((*tau)[action]);
    }
    if (reasons.terms) arm.value = arm.height = reasons.terms->values[action] + raise;
    // A typed value may be on any scale, so it is written and not drawn.
    if (reasons.scores && tau_in(reasons) != nullptr)
      arm.note = briefly(reasons.scores->values[action]);
    chart.arms.push_back(arm);
  }
  if (reasons.scores && tau_in(reasons) != nullptr)
    chart.value_note = N_("Below each move: its value");
  if (tau == nullptr || !reasons.aim) {
    chart.scale = scale_for(chart, std::nullopt);
    return chart;
  }
  chart.rate_name = raise > 0 ? N_("Goals a step, Q/τ + 1") : N_("Reward a step, Q/τ");
  if (reasons.terms) chart.value_name = N_("Value: the highest wins");
  chart.reference = reasons.aim->reference + raise;
  chart.reference_name = N_("Aim");
  chart.scale = scale_for(chart, choice.pay.each_step + raise);
  chart.decimals = chart.scale.high - chart.scale.low < 0.3 ? 4 : 3;
  return chart;
}

}  // namespace lslab
