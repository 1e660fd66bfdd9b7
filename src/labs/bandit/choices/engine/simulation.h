// A model with its parameters, in doubles: following a person's choices, or making its own.
#pragma once

#include <array>
#include <functional>
#include <span>

#include "core/random.h"
#include "labs/bandit/choices/engine/choice_models.h"
#include "labs/bandit/choices/engine/choices.h"

namespace lslab::choices {

// Tells `on_trial` each arm's chance, and the log of the chosen one's, before the model learns.
using OnTrial =
    std::function<void(std::size_t trial, std::span<const double> chances, double log_chance)>;
void follow(const Person& person, const ChoiceModel& model, const Parameters& parameters,
            const OnTrial& on_trial);
double log_likelihood(const Person& person, const ChoiceModel& model, const Parameters& parameters);

// How somebody played, as sums.
struct Conduct {
  static constexpr int kStages = 12;  // stretches of a memory's trials
  struct Share {
    float times = 0;
    float chances = 0;

    void add(bool happened) {
      times += happened ? 1 : 0;
      ++chances;
    }
  };

  static int trials_per_stage(const Design& design) {
    return (design.longest + kStages - 1) / kStages;
  }

  std::array<Share, kStages> best;  // where the arms differ
  std::array<Share, 2> stays;       // after a loss, and after a win
};

// The task that a person met. Where the file does not give the arms' means, each is estimated from
// what that arm paid the person in that memory, and one imagined trial of the mean reward.
class Task {
 public:
  Task(const Person& person, const Design& design);

  // The same trials, with the model's choices and their rewards.
  [[nodiscard]] Person played_by(const ChoiceModel& model, const Parameters& parameters,
                                 Random& random) const;
  void add_conduct(const Person& player, Conduct& conduct) const;

 private:
  [[nodiscard]] std::span<const float> means_at(std::size_t trial) const {
    return std::span(means_).subspan(trial * person_.arms, person_.arms);
  }

  const Person& person_;
  Design design_;
  std::vector<float> means_;
  std::vector<double> surprises_;  // the person's rewards, less their arms' means
};

}  // namespace lslab::choices
