// Agents pull the arms of a Bernoulli bandit.
#pragma once

#include "labs/bandit/choices/engine/choices_layout.h"
#include "labs/bandit/choices/engine/page_parts.h"
#include "labs/bandit/choices/pictures/results.h"
#include "labs/bandit/engine/bandit_lab.h"
#include "labs/descriptor.h"
#include "report/result_text.h"

namespace lslab {

std::shared_ptr<Scene> bandit_scene();
LabPanels bandit_panels();
extern const ClassActivity kClassOfPlayers;

inline constexpr std::array kBanditViews{PageView::kWatch, PageView::kCompare, PageView::kSweep,
                                         PageView::kTune, choices::kPeopleView};
inline constexpr std::array kBanditAliases{ControlAlias{"measure/Best arm", "measure/best_arm"},
                                           ControlAlias{"measure/Switches", "measure/switch_rate"}};
inline constexpr std::array kBanditActivities{Activity{"game", "game/arm1"}};

inline constexpr Descriptor kBanditLab{
    .info = {.name = "bandit",
             .tab = {.place = 20,
                     .title = N_("Bandit"),
                     .about = N_("Search or settle? LS at a row of slot machines"),
                     .shortcuts = N_("Space plays or pauses, S steps, R resets, and the arrow keys "
                                     "move by one pull. In the game, the digits pull the arms.")},
             .views = kBanditViews,
             .panels = kPanelsOfRuns,
             .results = kResultsOfRuns,
             .lessons = {.aliases = kBanditAliases, .activities = kBanditActivities},
             .data = &choices::kLayout},
    .engine = bandit_engine,
    .fit = choices::fit_choices,
    .class_activity = &kClassOfPlayers,
    .scene = bandit_scene,
    .panels = bandit_panels};

}  // namespace lslab
