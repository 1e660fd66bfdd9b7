#include "labs/episodic/maze/engine/maze.h"

#include <algorithm>
#include <cstdlib>

#include "core/text.h"

namespace lslab {

Maze::Maze(const Values& values)
    : cells_(values.text(kMap)),
      wind_(std::min(cells_.find(','), cells_.size())),
      step_reward_(values.number(kStepReward)),
      goal_reward_(values.number(kMazeGoalReward)) {
  std::erase(cells_, ',');
  start_ = static_cast<int>(cells_.find(kStart));
  std::string digits = values.text(kWind);
  std::erase(digits, ',');
  if (digits.size() != 1 && digits.size() != wind_.size()) {
    throw InputError(
        tr("wind has {} numbers, but the map's rows have {}. Give one for each column, or wind=0.",
           digits.size(), counted(columns(), "cell")));
  }
  for (std::size_t column = 0; column < wind_.size(); ++column)
    wind_[column] = digits[column % digits.size()] - '0';
}

void Maze::write_to(Values& values) const {
  std::string map;
  for (int cell = 0; cell < size(); cell += columns()) map += cells_.substr(cell, columns()) + ',';
  std::string wind;
  for (const int strength : wind_) wind += {static_cast<char>('0' + strength), ','};
  values.set(kMap, kMap.parse(kMap.key, map));
  values.set(kWind, kWind.parse(kWind.key, wind));
}

bool Maze::windy() const { return std::ranges::max(wind_) > 0; }

State Maze::state_at(int cell) const {
  const auto [row, column] = std::div(cell, columns());
  return {1.0 * row, 1.0 * column};
}

int Maze::cell_of(const State& state) const {
  return static_cast<int>(state[0]) * columns() + static_cast<int>(state[1]);
}

double Maze::reward_at(int cell) const {
  const char letter = cells_[cell];
  if (is_treasure(letter)) return letter - '0';
  if (letter == kGoal) return goal_reward_;
  return letter == kCliff ? kFallReward : step_reward_;
}

int Maze::beside(int cell, int action) const {
  const auto [row, column] = std::div(cell, columns());
  return std::clamp(row + int{action == kDown} - int{action == kUp}, 0, rows() - 1) * columns() +
         std::clamp(column + int{action == kRight} - int{action == kLeft}, 0, columns() - 1);
}

// As in Sutton & Barto's example 6.5, the wind adds to the move, and only where it lands counts.
Maze::Move Maze::move(int cell, int action) const {
  const int rise = wind_[cell % columns()] + int{action == kUp} - int{action == kDown};
  const auto go = [&](int way) {
    if (const int next = beside(cell, way); cells_[next] != kWall) cell = next;
  };
  if (action == kLeft || action == kRight) go(action);
  for (int left = std::abs(rise); left > 0; --left) go(rise > 0 ? kUp : kDown);
  return {cell, cells_[cell] == kCliff ? start_ : cell, reward_at(cell), is_end(cells_[cell])};
}

bool Maze::put(int cell, char letter) {
  if (cell == start_) return letter == kStart;
  if (is_end(cells_[cell]) && !is_end(letter) && std::ranges::count_if(cells_, is_end) == 1)
    return false;
  if (letter == kStart) {
    cells_[start_] = kOpen;
    start_ = cell;
  }
  cells_[cell] = letter;
  return true;
}

Maze Maze::resized(int new_columns, int new_rows) const {
  Maze next = *this;
  next.wind_.resize(new_columns);
  next.cells_.clear();
  for (int row = 0; row < new_rows; ++row) {
    for (int column = 0; column < new_columns; ++column)
      next.cells_ += row < rows() && column < columns() ? cells_[row * columns() + column] : kOpen;
  }
  next.start_ = static_cast<int>(next.cells_.find(kStart));
  if (next.start_ < 0 || std::ranges::none_of(next.cells_, is_end))
    throw InputError(N_("That would cut off the start, or the last goal. Move it first."));
  return next;
}

}  // namespace lslab
