#include "labs/bandit/choices/engine/ranking.h"

#include <algorithm>
#include <map>

#include "core/samples.h"

namespace lslab::choices {
namespace {

template <class Of>
Estimate across(std::span<const PersonFit> people, Of of) {
  std::vector<double> sample(people.size());
  std::ranges::transform(people, sample.begin(), of);
  return plain_estimate(sample);
}

// A lead must be strong evidence in all, which for Kass & Raftery (1995) starts at 6, and must hold
// from person to person.
bool is_sure(const Estimate& lead, std::size_t people) {
  constexpr double kStrong = 6;
  return lead.mean * static_cast<double>(people) > kStrong && (!lead.ci95 || lead.ci95->low > 0);
}

}  // namespace

Difference difference_between(std::span<const PersonFit> people, int first, int second) {
  const auto in = [&](double ModelFit::* figure) {
    return across(people, [&](const PersonFit& person) {
      return person.models.at(first).*figure - person.models.at(second).*figure;
    });
  };
  return {in(&ModelFit::bic), in(&ModelFit::aic), in(&ModelFit::held_out)};
}

int best_model(const PersonFit& person, int models) {
  const auto fits = std::span(person.models).first(models);
  return static_cast<int>(std::ranges::min_element(fits, {}, &ModelFit::bic) - fits.begin());
}

Ranking::Ranking(std::span<const PersonFit> people, int models) : ranks(models) {
  for (const PersonFit& person : people) ++ranks[best_model(person, models)].best_for;
  for (int model = 0; model < models; ++model) {
    const auto mean = [&](double ModelFit::* figure) {
      return across(people,
                    [&](const PersonFit& person) { return person.models.at(model).*figure; })
          .mean;
    };
    Rank& rank = ranks[model];
    rank.log_likelihood = mean(&ModelFit::log_likelihood);
    rank.bic = mean(&ModelFit::bic);
    rank.held_out = mean(&ModelFit::held_out);
    if (rank.bic < ranks[leader].bic) leader = model;
  }
  learns = is_sure(across(people,
                          [&](const PersonFit& person) {
                            return person.bic_without_learning - person.models.at(leader).bic;
                          }),
                   people.size());
  for (int model = 0; model < models; ++model) {
    const auto& [bic, aic, held_out] = ranks[model].from_leader =
        difference_between(people, model, leader);
    // BIC charges each person so much for a parameter that a larger model often loses even where it
    // is the true one. So AIC must agree, and the held-out trials must not object.
    const bool is_behind = is_sure(bic, people.size()) && (aic.ci95 ? aic.ci95->low : aic.mean) > 0;
    const bool foretells_better = held_out.ci95 && held_out.ci95->low > 0;
    ranks[model].contends = learns && (!is_behind || foretells_better);
  }
}

std::optional<int> Ranking::winner() const {
  return std::ranges::count(ranks, true, &Rank::contends) == 1 ? std::optional(leader)
                                                               : std::nullopt;
}

std::vector<int> Ranking::by_bic() const {
  std::multimap<double, int> sorted;
  for (int model = 0; model < std::ssize(ranks); ++model) sorted.emplace(ranks[model].bic, model);
  std::vector<int> order;
  for (const auto& [bic, model] : sorted) order.push_back(model);
  return order;
}

}  // namespace lslab::choices
