// The episodes' stage, with all that each agent knows at the present step. The user can redraw the
// maze from any episode on, and walk it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "labs/episodic/maze/engine/routes.h"
#include "labs/episodic/maze/pictures/cell_picture.h"
#include "labs/episodic/maze/pictures/maze_picture.h"
#include "labs/episodic/maze/scene/watcher.h"
#include "labs/episodic/scene/stage.h"

namespace lslab {

class MazeStage final : public Stage {
 public:
  enum class Mode : std::uint8_t { kWatch, kDraw, kWalk };
  static constexpr char kWindBrush = '^';  // every other brush is a cell's letter

  void open(const Experiment& experiment) override;
  void show(const Experiment& experiment) override;
  bool update(double seconds, const HasTime& has_time) override;
  std::vector<Figure> figures(const Batch& batch, PageView view) override;
  Film film() override;
  Figure still(double step) override;

  [[nodiscard]] const Setting* setting_of(const Change& change,
                                          const Experiment& experiment) const override;
  void set_sandbox(Sandbox sandbox) override;
  // The step if it is paused, the chosen cell, and the layer.
  [[nodiscard]] std::string detail() const override;
  void show_detail(std::string_view detail) override;

  // Drawing pauses the run.
  void set_mode(Mode mode);
  [[nodiscard]] Mode mode() const;

  // A sandbox: from the present episode on, the cell is `letter`. Throws an InputError, and changes
  // nothing, if the maze would have no start or no end.
  void paint(int cell, char letter);
  void set_wind(int column, int strength);
  // Uses the brush on one cell. A wall or a cliff that is there already goes, and a treasure or the
  // wind grows. A stroke goes on to do the same to each cell on the way to the next.
  void start_stroke(int cell);
  void continue_stroke(int cell);
  void end_stroke() { stroke_.reset(); }
  [[nodiscard]] bool in_stroke() const { return stroke_.has_value(); }
  // One step of the user's own.
  void walk(int action);

  // As it is in the present episode.
  [[nodiscard]] const Maze& maze() const { return shown().maze; }
  [[nodiscard]] const Routes& routes() const { return shown().routes; }
  [[nodiscard]] const Knowledge& knowledge(int agent) const {
    return watchers_.at(agent).knowledge();
  }
  [[nodiscard]] MazeKey key() const;
  [[nodiscard]] MazePicture picture(int agent, Color color) const;
  // None where no move is made, or while the replay is on its way.
  [[nodiscard]] std::optional<CellChoice> choice_at(int agent, int cell) const;

  struct Pointing {
    int agent;
    int cell;

    bool operator==(const Pointing&) const = default;
  };
  // What is explained: the cell under the pointer, or else the chosen one, or else the agent's.
  [[nodiscard]] Pointing explained() const;

  std::optional<Pointing> pointing;
  std::optional<int> chosen_cell;  // also the keyboard's place for drawing
  std::vector<MazeTile> tiles;     // as last drawn
  MazeLayer layer = MazeLayer::kValues;
  char brush = kWall;
  bool hurries = true;

 protected:
  [[nodiscard]] std::vector<NewWorld> new_worlds() const override;
  [[nodiscard]] bool charts_history() const override { return false; }
  [[nodiscard]] double haste() const override;
  bool seek_all(const HasTime& has_time) override;

 private:
  static constexpr char kPainted = 'c';  // its value is a place in kCellLetters
  static constexpr char kBlown = 'w';

  struct Shown {
    Values values;
    Maze maze;
    Routes routes;
  };
  struct Stroke {
    int cell;
    char letter;  // or the wind's strength
  };

  [[nodiscard]] const Shown& shown() const;
  bool seek_watchers(double step, const HasTime& has_time);
  void look_at(double step);
  void change_maze(Change change);
  void apply_stroke();

  std::vector<Watcher> watchers_;
  mutable std::optional<Shown> shown_;
  std::optional<Stroke> stroke_;
  bool drawing_ = false;
};

}  // namespace lslab
