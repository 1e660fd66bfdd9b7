#include "labs/bandit/choices/engine/person_fit.h"

#include <algorithm>
#include <utility>

#include "labs/bandit/choices/engine/search.h"

namespace lslab::choices {
namespace {

double bic_without_learning(const Person& person, const Method& method) {
  const ChoiceModel& any = method.models.front();
  const std::size_t trials = person.trials.size();
  Parameters habit{};
  Likelihood(person, true).climb(Part::kAll, habit, true);  // whose values are all 0 as yet
  habit[kBeta] = 0;
  return std::min(bic_of(log_likelihood(person, any, {}), 0, trials),
                  bic_of(log_likelihood(person, any, habit), 1, trials));
}

}  // namespace

PersonFit fit_person(const Person& person, const Method& method, bool with_held_out) {
  PersonFit fit{.bic_without_learning = bic_without_learning(person, method)};
  Likelihood likelihood(person, method.stickiness);
  const auto halves = halves_of(person);
  for (int index = 0; index < method.count(); ++index) {
    const ChoiceModel& model = method.models[index];
    const auto found = search(likelihood, model, with_held_out);
    ModelFit& own = fit.models.at(index);
    own.parameters = found.back();
    own.log_likelihood = log_likelihood(person, model, own.parameters);
    own.bic = method.bic(index, own.log_likelihood, person.trials.size());
    own.aic = 2 * (static_cast<double>(method.free_in(index).size()) - own.log_likelihood);
    for (int half = 0; with_held_out && half < 2; ++half) {
      follow(person, model, found.at(half),
             [&](std::size_t trial, std::span<const double> /*chances*/, double log_chance) {
               own.held_out += std::cmp_equal(halves[trial], half) ? 0 : log_chance;
             });
    }
  }
  return fit;
}

Conducts conducts_of(const Person& person, const Design& design, const Method& method,
                     const PersonFit& fit, Random random) {
  const int plays = std::clamp(1000 / static_cast<int>(person.trials.size()), 1, 20);
  const Task task(person, design);
  Conducts conducts;
  task.add_conduct(person, conducts.observed);
  for (int model = 0; model < method.count(); ++model) {
    for (int play = 0; play < plays; ++play)
      task.add_conduct(
          task.played_by(method.models[model], fit.models.at(model).parameters, random),
          conducts.played.at(model));
  }
  return conducts;
}

}  // namespace lslab::choices
