// A maze with what an agent knows drawn in its cells.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "labs/episodic/maze/pictures/knowledge.h"
#include "report/canvas.h"

namespace lslab {

// What a maze's name and its status take, above and below it.
constexpr float kMazeCaptions = 42;
constexpr float kWindRow = 14;

// Where a maze's cells are: as large as fit `room`, with the wind below them.
struct MazePlot {
  MazePlot(Rect room, const Maze& maze);

  [[nodiscard]] Rect cell(int index) const;
  [[nodiscard]] int cell_at(Point point) const;  // the nearest

  int columns;
  int rows;
  float side;
  Rect area;
};

struct MazeTile {
  Rect frame;  // with its name at the top and its status at the bottom
  MazePlot plot;
  bool small = false;  // beside a larger one
};

// A place for each of `count` mazes. If they would all be small, the one at `large` gets more room.
std::vector<MazeTile> maze_tiles(Rect area, const Maze& maze, int count, int large);

enum class MazeLayer : std::uint8_t { kValues, kVisits };

struct MazePicture {
  const Knowledge* knowledge = nullptr;  // none for a person's own walk
  MazeLayer layer = MazeLayer::kValues;
  std::span<const int> best_path;
  std::span<const Frame> frames;  // of the episode
  double step = 0;                // may lie between two frames, or past the last
  bool whole_path = false;        // with the part that is yet to come
  Color color;
};

void draw_maze(Canvas& canvas, const MazePlot& plot, const Maze& maze, const MazePicture& picture);

struct MazeKey {
  MazeLayer layer = MazeLayer::kValues;
  bool has_aims = false;    // some agent has one
  bool lacks_aims = false;  // and some has none
  int best_steps = 0;       // or 0 if there is no path
};

// What the marks mean, cut off the top of `area`, in as many rows as it takes.
void draw_maze_key(Canvas& canvas, Rect& area, const MazeKey& key);

}  // namespace lslab
