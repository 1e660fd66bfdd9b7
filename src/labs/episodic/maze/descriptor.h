// The same learners with a table, in a maze whose every state can be seen.
#pragma once

#include "labs/descriptor.h"
#include "report/result_text.h"

namespace lslab {

std::unique_ptr<Lab> maze_engine(const LabInfo& info);
std::shared_ptr<Scene> maze_scene();
LabPanels maze_panels();

inline constexpr std::array kMazePanels{Panel::kTabs,  Panel::kViews,   Panel::kSettings,
                                        Panel::kStage, Panel::kReasons, Panel::kTransport,
                                        Panel::kCurves};
inline constexpr std::array kMazeControls{Control{"mode/draw", Panel::kStage, PageView::kWatch},
                                          Control{"mode/walk", Panel::kStage, PageView::kWatch}};

inline constexpr Descriptor kMazeLab{
    .info = {.name = "maze",
             .tab = {.place = 25,
                     .title = N_("Maze"),
                     .about = N_("See where an agent is satisfied"),
                     .shortcuts = N_("Space plays or pauses, S steps, R resets, and the arrow keys "
                                     "change the episode or walk. In Draw they choose a cell, and "
                                     "Space or a letter of the map changes it.")},
             .views = kViewsOfRuns,
             .panels = kMazePanels,
             .results = kResultsOfRuns,
             .lessons = {.controls = kMazeControls}},
    .engine = maze_engine,
    .scene = maze_scene,
    .panels = maze_panels};

}  // namespace lslab
