#pragma once

#include "experiment/resolve.h"
#include "formula/random_formula.h"
#include "support.h"

namespace lslab {

// Some are whole, so that zeros, ones and ties come up.
inline std::string random_numbers(Random& random, int count, double most) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    const double x = between(random, 0, most);
    text += (i > 0 ? "," : "") + to_text(below(random, 3) == 0 ? std::round(x) : x);
  }
  return text;
}

inline Value random_arms(Random& random, const Setting& arms) {
  const int count = 2 + below(random, 2) * below(random, 12);
  return arms.parse("", below(random, 2) == 0 ? random_numbers(random, count, 1)
                                              : "random:" + std::to_string(count));
}

inline std::string random_layout(Random& random) {
  const int size = 3 + below(random, 5);
  std::vector<char> cells{'0'};  // the agent needs an empty one
  while (std::ssize(cells) < size * size) cells.push_back("0123"[below(random, 4)]);
  shuffle(cells, random);
  std::string text;
  for (int i = 0; i < size * size; ++i)
    text += std::string(i > 0 && i % size == 0 ? "," : "") + cells[i];
  return text;
}

inline std::string random_map(Random& random) {
  const int columns = 2 + below(random, 6);
  std::vector<char> cells{'s', "g19"[below(random, 3)]};
  for (const int size = columns * (1 + below(random, 6)); std::ssize(cells) < size;)
    cells.push_back("ooooooowwx5g"[below(random, 12)]);
  shuffle(cells, random);
  std::string text;
  for (int i = 0; i < std::ssize(cells); ++i)
    text += std::string(i > 0 && i % columns == 0 ? "," : "") + cells[i];
  return text;
}

// Any allowed value, with the ends of the range and the default well represented.
inline Value random_value(Random& random, const Setting& setting) {
  if (below(random, 3) == 0) return setting.default_value();
  if (setting.vocabulary != nullptr) return random_formula(random, setting.vocabulary->names);
  if (setting.is_text())
    return std::array{"A & B #1 100%", "=1+2, \"so\"", "私の案", "12"}.at(below(random, 4));
  if (setting.key == "arms") return random_arms(random, setting);
  if (setting.key == "layout" && setting.notation != nullptr) return random_layout(random);
  if (setting.key == "map") return random_map(random);
  if (setting.key == "wind") return std::to_string(below(random, 3));
  if (setting.key == "table") return setting.parse("", random_numbers(random, 4, 20));
  if (!setting.range || (!setting.words.empty() && below(random, 2) == 0)) {
    return std::string(setting.words[below(random, setting.words.size())]);
  }
  const Range& range = *setting.range;
  if (below(random, 6) == 0)
    return below(random, 2) == 0 || range.excludes_min ? range.max : range.min;
  const double x = between(random, range.min, range.max);
  return range.whole ? std::round(x) : x;
}

inline void randomise(Random& random, Values& values) {
  for (const Setting* setting : values.settings())
    values.set(*setting, random_value(random, *setting));
}

// Drawn from the whole settings table, except that the weights stay small and the things fit.
inline Experiment random_experiment(Random& random, const Lab& lab = lab_named("acrobot")) {
  Experiment experiment{&lab, nullptr, Values(lab.settings), {}};
  if (below(random, 2) == 0) experiment.preset = &lab.presets[below(random, lab.presets.size())];
  randomise(random, experiment.values);
  if (find_setting(lab.settings, "tilings") != nullptr) {
    experiment.values.set(*find_setting(lab.settings, "bins"), 2.0 + below(random, 5));
    experiment.values.set(*find_setting(lab.settings, "tilings"), 1.0 + below(random, 14));
  }
  if (const Setting* size = find_setting(lab.settings, "size")) {
    const int room = experiment.values.whole(*size) * experiment.values.whole(*size) - 1;
    for (const char* things : {"obstacles", "food", "enemies"})
      experiment.values.set(*find_setting(lab.settings, things), 1.0 * below(random, room / 3 + 1));
  }
  if (lab.agent_kinds.empty()) return experiment;
  for (int count = 1 + below(random, kMostAgents); count > 0; --count) {
    experiment.agents.emplace_back(*lab.agent_kinds[below(random, lab.agent_kinds.size())]);
    if (below(random, 3) > 0) randomise(random, experiment.agents.back().values);
  }
  return experiment;
}

}  // namespace lslab
