#include "labs/bandit/choices/engine/simulation.h"

#include <algorithm>

#include "core/exp_log.h"
#include "labs/bandit/choices/engine/learner.h"

namespace lslab::choices {
namespace {

// The softmax rule. `pulls` are its exponents, less the greatest. Returns the sum of their weights.
double weigh(Learner<>& learner, const Parameters& parameters, std::span<double> pulls,
             std::span<double> chances) {
  const double* const values = learner.values();
  for (int k = 0; k < std::ssize(pulls); ++k)
    pulls[k] = parameters[kBeta] * values[k] + (k == learner.last() ? parameters[kStickiness] : 0);
  const double top = std::ranges::max(pulls);
  double total = 0;
  for (std::size_t k = 0; k < pulls.size(); ++k) {
    pulls[k] -= top;
    total += chances[k] = pulls[k] == 0 ? 1 : exponential(pulls[k]);
  }
  for (double& chance : chances) chance /= total;
  return total;
}

std::vector<float> estimated_means(const Person& person, const Design& design) {
  std::vector<float> means;
  const auto& trials = person.trials;
  for (std::size_t first = 0, end = 0; first < trials.size(); first = end) {
    std::vector sums(person.arms, design.mean_reward);
    std::vector counts(person.arms, 1.0);
    for (; end == first || (end < trials.size() && trials[end].place > 0); ++end) {
      if (!trials[end].is_seen()) continue;
      sums[trials[end].arm] += trials[end].reward;
      ++counts[trials[end].arm];
    }
    for (std::size_t t = first; t < end; ++t) {
      for (int k = 0; k < person.arms; ++k)
        means.push_back(static_cast<float>(sums[k] / counts[k]));
    }
  }
  return means;
}

}  // namespace

void follow(const Person& person, const ChoiceModel& model, const Parameters& parameters,
            const OnTrial& on_trial) {
  Learner<> learner(model, parameters, person.arms);
  std::vector<double> pulls(person.arms);
  std::vector<double> chances(person.arms);
  for (std::size_t t = 0; t < person.trials.size(); ++t) {
    const Trial& trial = person.trials[t];
    if (trial.place == 0) learner.start();
    const double total = weigh(learner, parameters, pulls, chances);
    on_trial(t, chances, pulls[trial.arm] - natural_log(total));
    learner.learn(trial);
  }
}

double log_likelihood(const Person& person, const ChoiceModel& model,
                      const Parameters& parameters) {
  double sum = 0;
  follow(person, model, parameters,
         [&](std::size_t /*trial*/, std::span<const double> /*chances*/, double log_chance) {
           sum += log_chance;
         });
  return sum;
}

Task::Task(const Person& person, const Design& design)
    : person_(person),
      design_(design),
      means_(person.means.empty() ? estimated_means(person, design) : person.means) {
  for (std::size_t t = 0; t < person.trials.size(); ++t) {
    const Trial& trial = person.trials[t];
    if (trial.is_seen()) surprises_.push_back(trial.reward - means_at(t)[trial.arm]);
  }
}

Person Task::played_by(const ChoiceModel& model, const Parameters& parameters,
                       Random& random) const {
  Person player{.arms = person_.arms, .trials = person_.trials};
  Learner<> learner(model, parameters, player.arms);
  std::vector<double> pulls(player.arms);
  std::vector<double> chances(player.arms);
  for (std::size_t t = 0; t < player.trials.size(); ++t) {
    Trial& trial = player.trials[t];
    if (trial.place == 0) learner.start();
    weigh(learner, parameters, pulls, chances);
    trial.arm = 0;
    for (double left = random.uniform();
         (left -= chances[trial.arm]) >= 0 && trial.arm + 1 < player.arms;)
      ++trial.arm;
    const double mean = means_at(t)[trial.arm];
    if (trial.is_seen() && design_.two_valued != 0) {
      trial.reward = random.uniform() < mean ? 1 : 0;
    } else if (trial.is_seen()) {
      trial.reward = std::clamp(
          mean + surprises_[random.below(static_cast<int>(surprises_.size()))], 0.0, 1.0);
    }
    learner.learn(trial);
  }
  return player;
}

void Task::add_conduct(const Person& player, Conduct& conduct) const {
  const int per_stage = Conduct::trials_per_stage(design_);
  for (std::size_t t = 0; t < player.trials.size(); ++t) {
    const Trial& trial = player.trials[t];
    const auto [worst, best] = std::ranges::minmax(means_at(t));
    if (worst < best) conduct.best.at(trial.place / per_stage).add(means_at(t)[trial.arm] == best);
    if (trial.place == 0) continue;
    const Trial& before = player.trials[t - 1];
    if (before.is_seen())
      conduct.stays.at(design_.is_win(before.reward) ? 1 : 0).add(trial.arm == before.arm);
  }
}

}  // namespace lslab::choices
