// An analysis in sentences and tables. Each needs the people to be all in.
#pragma once

#include <string>
#include <vector>

#include "labs/bandit/choices/engine/analysis.h"
#include "report/descriptions.h"

namespace lslab::choices {

// Which model fits best, or why none is named.
std::string verdict_on(const Ranking& ranking, const Method& method);
// What was fitted, and what was made of its file.
std::vector<std::string> describe_data(const Choices& choices);

// Over people.
struct Spread {
  std::vector<double> values;
  double median = 0;
  int on_bound = 0;
};
Spread spread_of(const Analysis& analysis, int model, int parameter);

// A share, from person to person. `model` is -1 for the people themselves.
using ShareOf = std::function<Conduct::Share(const Conduct&)>;
std::vector<double> shares_of(const Analysis& analysis, int model, const ShareOf& of);
std::optional<Estimate> mean_share(const Analysis& analysis, int model, const ShareOf& of);
inline ShareOf best_in(int stage) {
  return [stage](const Conduct& conduct) { return conduct.best.at(stage); };
}
inline ShareOf stays_after(bool win) {
  return [win](const Conduct& conduct) { return conduct.stays.at(win ? 1 : 0); };
}
// How the task that the models play is known.
std::string task_note(const Choices& choices);

Description describe_ranking(const Analysis& analysis);
Description describe_parameters(const Analysis& analysis);
Description describe_best_choices(const Analysis& analysis);
Description describe_staying(const Analysis& analysis);
Description describe_person(const Analysis& analysis, int person, int model);
// These two need the recovery too.
Description describe_confusion(const Analysis& analysis);
Description describe_recovered(const Analysis& analysis);

}  // namespace lslab::choices
