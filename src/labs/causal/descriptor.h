// Six models judge one 2x2 table. There are no agents and no runs.
#pragma once

#include "labs/causal/engine/causal_lab.h"
#include "labs/causal/engine/page_parts.h"
#include "labs/causal/engine/ratings_layout.h"
#include "labs/causal/pictures/results.h"
#include "labs/descriptor.h"

namespace lslab {

std::shared_ptr<Scene> causal_scene();
LabPanels causal_panels();
extern const ClassActivity kClassOfRaters;

inline constexpr std::array kCausalPanels{Panel::kTabs, Panel::kViews, Panel::kSettings,
                                          kTablePanel,  kModelsPanel,  kBiasesPanel,
                                          kGroundPanel};
inline constexpr auto kCausalControls =
    std::to_array<Control>({{"a", kTablePanel, kOneTable},
                            {"b", kTablePanel, kOneTable},
                            {"c", kTablePanel, kOneTable},
                            {"d", kTablePanel, kOneTable},
                            {"symmetry", kBiasesPanel, kOneTable},
                            {"exclusivity", kBiasesPanel, kOneTable},
                            {"rarity", kGroundPanel, kOneTable},
                            {"participant/start", kTablePanel, kTakePart}});
inline constexpr std::array kCausalAliases{ControlAlias{"view/One table", "view/table"},
                                           ControlAlias{"view/People's ratings", "view/people"},
                                           ControlAlias{"view/Take part", "view/take-part"}};

inline constexpr Descriptor kCausalLab{
    .info = {.name = "causal",
             .tab = {.place = 10,
                     .title = N_("Judgement"),
                     .about = N_("How people, and LS, judge a cause from a few cases"),
                     .shortcuts = N_("Paste or drop ratings to fit the models to them.")},
             .views = kCausalViews,
             .panels = kCausalPanels,
             .results = {models_table, models_csv, N_("The models' values")},
             .lessons = {.controls = kCausalControls, .aliases = kCausalAliases},
             .data = &kRatingsLayout},
    .engine = causal_engine,
    .fit = fit_ratings,
    .class_activity = &kClassOfRaters,
    .scene = causal_scene,
    .panels = causal_panels};

}  // namespace lslab
