// Concrete words for the cause and the effect. All three are made up.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace lslab {

struct Story {
  std::string_view name;
  std::string_view title;
  std::string_view question;
  std::string_view one_case;
  std::array<std::string_view, 2> cause;   // present, absent
  std::array<std::string_view, 2> effect;  // the same
};

constexpr std::array<Story, 3> kStories{{{"plants",
                                          "Plants",
                                          "Does the fertiliser make plants bloom?",
                                          "plant",
                                          {"Fertilised", "Not fertilised"},
                                          {"Bloomed", "Did not bloom"}},
                                         {"medicine",
                                          "Medicine",
                                          "Does the new pill make patients recover?",
                                          "patient",
                                          {"Took the pill", "No pill"},
                                          {"Recovered", "Still ill"}},
                                         {"charm",
                                          "Lucky charm",
                                          "Does the lucky charm make the team win?",
                                          "match",
                                          {"Wore the charm", "No charm"},
                                          {"Won", "Lost"}}}};

inline const Story& story_named(std::string_view name) {
  return *std::ranges::find(kStories, name, &Story::name);
}

}  // namespace lslab
