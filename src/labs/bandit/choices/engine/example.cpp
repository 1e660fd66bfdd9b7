#include "labs/bandit/choices/engine/example.h"

#include <fmt/format.h>

#include "labs/bandit/choices/engine/simulation.h"

namespace lslab::choices {

Choices example_people() {
  constexpr int kPeople = 50;
  constexpr int kTrialsInBlock = 24;
  constexpr std::array<std::array<float, 2>, 4> kBlocks{
      {{0.3, 0.7}, {0.4, 0.1}, {0.6, 0.9}, {0.7, 0.3}}};
  Person plan;
  for (const auto& odds : kBlocks) {
    for (int place = 0; place < kTrialsInBlock; ++place) {
      plan.trials.push_back({.place = place});
      plan.means.insert(plan.means.end(), odds.begin(), odds.end());
    }
  }
  const Task task(plan, {});
  const Method method(true);
  Random random(1);
  const auto between = [&](double low, double high) {
    return low + (high - low) * random.uniform();
  };
  Choices example{.arm_names = {"1", "2"}};
  for (int i = 0; i < kPeople; ++i) {
    const ChoiceModel& model =
        method.models.at(static_cast<int>(i % 2 == 0 ? Rule::kLsrl : Rule::kRw));
    const Parameters parameters{between(4, 12), between(0, 1), between(0.05, 0.45),
                                between(0.15, 0.85)};
    Person& person = example.people.emplace_back(task.played_by(model, parameters, random));
    person.name = fmt::format("{} ({})", i + 1, model.short_title);
    person.means = plan.means;
  }
  example.sum_up();
  return example;
}

}  // namespace lslab::choices
