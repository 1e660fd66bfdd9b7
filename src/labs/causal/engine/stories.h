// Concrete words for the cause and the effect. All three are made up.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/language.h"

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
                                          N_("Plants"),
                                          N_("Does the fertiliser make plants bloom?"),
                                          N_("plant"),
                                          {N_("Fertilised"), N_("Not fertilised")},
                                          {N_("Bloomed"), N_("Did not bloom")}},
                                         {"medicine",
                                          N_("Medicine"),
                                          N_("Does the new pill make patients recover?"),
                                          N_("patient"),
                                          {N_("Took the pill"), N_("No pill")},
                                          {N_("Recovered"), N_("Still ill")}},
                                         {"charm",
                                          N_("Lucky charm"),
                                          N_("Does the lucky charm make the team win?"),
                                          N_("match"),
                                          {N_("Wore the charm"), N_("No charm")},
                                          {N_("Won"), N_("Lost")}}}};

inline const Story& story_named(std::string_view name) {
  return *std::ranges::find(kStories, name, &Story::name);
}

}  // namespace lslab
