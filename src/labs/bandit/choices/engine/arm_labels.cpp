#include "labs/bandit/choices/engine/arm_labels.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <ranges>

#include "core/text.h"
#include "labs/bandit/choices/engine/choices.h"
#include "labs/bandit/choices/engine/trial_doubts.h"

namespace lslab::choices {
namespace {

// "1" and "2" for mu1 and mu2.
std::vector<std::string> endings_of(const DataRows& rows, Use use) {
  std::vector<std::string> names;
  for (const std::size_t column : rows.header.uses[use])
    names.push_back(lowercased(rows.header.name(column)));
  std::size_t shared = names.front().size() - 1;
  for (const std::string& name : names)
    shared = std::min<std::size_t>(shared,
                                   std::ranges::mismatch(name, names.front()).in1 - name.begin());
  for (std::string& name : names) name.erase(0, shared);
  return names;
}

std::optional<ArmLabels> arms_of_means(const TrialSheet& sheet, const DataRows& rows) {
  const Use use = use_of_means(rows);
  ArmLabels labels{.names = endings_of(rows, use)};
  labels.arms = static_cast<int>(labels.names.size());
  for (const std::string& text : sheet.choices.texts) {
    const auto found = std::ranges::find(labels.names, label_key(text));
    if (found == labels.names.end()) return std::nullopt;
    labels.of_choice.push_back(static_cast<int>(found - labels.names.begin()));
  }
  const auto lacks_its_arm = [&](const SheetTrial& trial) {
    return std::isnan(sheet.means[trial.means + labels.of_choice[trial.choice]]);
  };
  const auto is_no_chance = [](float odds) { return odds < 0 || odds > 1; };
  if (labels.arms < 2 || std::ranges::any_of(sheet.trials, lacks_its_arm) ||
      (use == kOdds && std::ranges::any_of(sheet.means, is_no_chance)))
    return std::nullopt;
  return labels;
}

// For each choice, one that stands for all that anybody met together with it in a memory.
std::vector<int> sets_of(const TrialSheet& sheet) {
  std::vector<int> sets(sheet.choices.size());
  std::iota(sets.begin(), sets.end(), 0);
  std::map<std::array<int, 3>, int> first_choices;
  for (const SheetTrial& trial : sheet.trials) {
    const int first =
        first_choices.try_emplace({trial.person, trial.block, trial.context}, trial.choice)
            .first->second;
    if (sets[first] != sets[trial.choice])
      std::ranges::replace(sets, int{sets[trial.choice]}, int{sets[first]});
  }
  return sets;
}

// Numbers by size, and then words.
std::vector<int> in_order(const Labels& choices) {
  std::multimap<std::pair<double, std::string>, int> sorted;
  for (int label = 0; label < choices.size(); ++label) {
    const std::string key = label_key(choices.texts[label]);
    sorted.emplace(std::pair(to_number(key).value_or(INFINITY), key), label);
  }
  std::vector<int> order;
  for (const auto& [key, label] : sorted) order.push_back(label);
  return order;
}

// Choices may be named after pictures, of which each context has its own.
ArmLabels arms_of_choices(const TrialSheet& sheet) {
  std::vector<int> sets = sets_of(sheet);
  std::map<int, int> sizes;
  for (const int set : sets) ++sizes[set];
  const auto [fewest, most] = std::ranges::minmax(sizes | std::views::values);
  if (fewest > 1 && fewest != most)
    throw InputError(
        N_("The contexts have different numbers of arms. Fit each kind from a file of its own."));
  const bool are_shared = sizes.size() == 1 || fewest == 1;
  if (are_shared) std::ranges::fill(sets, 0);
  ArmLabels labels{are_shared ? sheet.choices.size() : most, std::vector<int>(sets.size())};
  std::vector<int> counts(sets.size());
  for (const int label : in_order(sheet.choices)) {
    labels.of_choice[label] = counts[sets[label]]++;
    if (are_shared) labels.names.push_back(sheet.choices.texts[label]);
  }
  return labels;
}

}  // namespace

ArmLabels arms_of(const TrialSheet& sheet, DataRows& rows) {
  const Use use = use_of_means(rows);
  std::optional<ArmLabels> labels = rows.has(use) ? arms_of_means(sheet, rows) : std::nullopt;
  if (!labels && rows.answers.has(kUses.at(use).key))
    throw InputError(
        N_("The columns of odds or means must end in the names of the choices, as mu1 "
           "and mu2 do for 1 and 2, and hold a number for each. Odds run from 0 to 1."));
  const bool is_told = labels.has_value();
  if (!is_told) labels = arms_of_choices(sheet);
  if (labels->arms > kMostChoices)
    throw InputError(tr("The column {} has {}, and the limit is {}.",
                        quoted_input(rows.name_of(kChoice)), counted(labels->arms, "arm"),
                        kMostChoices));
  if (labels->arms < 2)
    throw InputError(
        tr("The column {} has only one choice in it.", quoted_input(rows.name_of(kChoice))));
  if (is_told) return *labels;
  check_rare_choices(sheet, rows);
  rows.header.drop(use);
  return *labels;
}

}  // namespace lslab::choices
