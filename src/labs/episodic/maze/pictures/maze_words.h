// The maze's pictures as sentences, formulas and tables.
#pragma once

#include <string>
#include <vector>

#include "core/formula.h"
#include "labs/episodic/maze/pictures/cell_picture.h"
#include "report/descriptions.h"

namespace lslab {

// "Step 12, searching", or how the episode ended.
std::string walk_status(const EpisodeSummary& episode, std::span<const Frame> frames, double step);

// "LSRL went right from row 3, column 1, and got −1."
std::string step_in_words(const std::string& agent, const Maze& maze, const Update& update);
// For Q, and for tau where that is learned. `knowledge` has an update.
std::vector<Formula> update_formulas(const Knowledge& knowledge, const Values& agent,
                                     bool off_policy);

Description describe_maze(const Maze& maze, const Knowledge& knowledge, const std::string& agent);
Description describe_cell(const std::string& title, const CellChoice& choice);

}  // namespace lslab
