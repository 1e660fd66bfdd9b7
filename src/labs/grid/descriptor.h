// Agents learn what pays in a grid world.
#pragma once

#include "labs/descriptor.h"
#include "labs/grid/engine/grid_lab.h"
#include "labs/grid/pictures/feature_list.h"
#include "report/result_text.h"

namespace lslab {

std::shared_ptr<Scene> grid_scene();
LabPanels grid_panels();

inline constexpr std::array kGridCommands{ExperimentCommand{
    "features", "List what the grid world's agents have learned after the first run",
    feature_list}};

inline constexpr Descriptor kGridLab{
    .info = {.name = "gridworld",
             .tab = {.place = 50,
                     .title = N_("Grid world"),
                     .about = N_("Learning by inventing features (Miyamoto & Uehara)"),
                     .shortcuts = N_("Space plays or pauses, S steps, R resets, and the arrow keys "
                                     "move by one step, or walk.")},
             .views = kViewsOfRuns,
             .panels = kPanelsOfRuns,
             .results = kResultsOfRuns},
    .engine = grid_engine,
    .experiment_commands = kGridCommands,
    .scene = grid_scene,
    .panels = grid_panels};

}  // namespace lslab
