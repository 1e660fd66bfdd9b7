#pragma once

#include "labs/episodic/maze/scene/maze_stage.h"
#include "ui/panels.h"

namespace lslab {

// From this width on, a panel's parts stand in one row.
constexpr float kWideMazePanel = 640;

void mazes_panel(Ui& ui, MazeStage& stage, Rect area);
float mazes_panel_height(const MazeStage& stage, float width);
// Below the mazes: the last update, the brushes, or the buttons for walking.
void maze_footer(Ui& ui, MazeStage& stage, Rect area);
float maze_footer_height(const MazeStage& stage, float width);
void cell_panel(Ui& ui, MazeStage& stage, Rect area);

}  // namespace lslab
