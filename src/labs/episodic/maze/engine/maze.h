// A maze and its rules. Cells are numbered row by row from the top left, as in Gymnasium.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/language.h"
#include "core/state.h"
#include "labs/episodic/engine/actions.h"
#include "labs/episodic/maze/engine/maze_settings.h"

namespace lslab {

constexpr double kFallReward = -100;

inline constexpr std::array<TaskAction, 4> kMazeMoves{{{N_("Up"), ArrowKey::kUp},
                                                       {N_("Right"), ArrowKey::kRight},
                                                       {N_("Down"), ArrowKey::kDown},
                                                       {N_("Left"), ArrowKey::kLeft}}};

class Maze {
 public:
  enum Way : std::uint8_t { kUp, kRight, kDown, kLeft };  // as in kMazeMoves

  struct Move {
    int landing;  // which may be a cliff
    int cell;     // where the agent is then
    double reward;
    bool ends;
  };

  // Throws an InputError if the wind does not fit the map.
  explicit Maze(const Values& values);
  // Sets the map and the wind.
  void write_to(Values& values) const;

  [[nodiscard]] int columns() const { return static_cast<int>(wind_.size()); }
  [[nodiscard]] int rows() const { return size() / columns(); }
  [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }
  [[nodiscard]] char operator[](int cell) const { return cells_[cell]; }
  [[nodiscard]] const std::string& cells() const { return cells_; }
  [[nodiscard]] int start() const { return start_; }
  [[nodiscard]] int wind(int column) const { return wind_[column]; }
  [[nodiscard]] bool windy() const;
  [[nodiscard]] double step_reward() const { return step_reward_; }

  // A state is the row and the column.
  [[nodiscard]] State state_at(int cell) const;
  [[nodiscard]] int cell_of(const State& state) const;

  // The next cell that way, whatever it is; at the edge, the cell itself.
  [[nodiscard]] int beside(int cell, int action) const;
  // For landing there.
  [[nodiscard]] double reward_at(int cell) const;
  [[nodiscard]] Move move(int cell, int action) const;

  // It changes nothing, and returns false, if that would leave no start or no end. A new start
  // takes the place of the old one.
  bool put(int cell, char letter);
  void set_wind(int column, int strength) { wind_[column] = strength; }
  // Keeps the top left. Throws an InputError if that loses the start, or every end.
  [[nodiscard]] Maze resized(int new_columns, int new_rows) const;

 private:
  std::string cells_;
  std::vector<int> wind_;
  int start_;
  double step_reward_;
  double goal_reward_;
};

}  // namespace lslab
