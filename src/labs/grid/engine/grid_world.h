// Our reconstruction of Miyamoto & Uehara's closed world, from their Table 1.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/random.h"
#include "labs/grid/engine/grid_settings.h"
#include "labs/grid/engine/senses.h"

namespace lslab {

enum Thing : std::uint8_t { kEmpty, kObstacle, kFood, kEnemy };

struct Place {
  int x = 0;
  int y = 0;  // downwards

  bool operator==(const Place&) const = default;
};

// The agent faces up: moves are front, right, back and left. Attributes 0 to 3 are the near cells
// in that order, and 4 to 7 the far ones.
constexpr Place sensed_place(Place from, int attribute) {
  constexpr std::array<Place, kMoves> kSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  const int reach = attribute < kMoves ? 1 : 2;
  return {from.x + reach * kSteps.at(attribute % kMoves).x,
          from.y + reach * kSteps.at(attribute % kMoves).y};
}

// A square of things, row by row.
struct Layout {
  static std::optional<Layout> parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  int size = 0;
  std::vector<Thing> cells;
  std::optional<int> start;  // the agent's cell at the start of each round, if not a random one
};

// The rules of reward.
Outcome outcome_of(View view, int move, bool every_bump_costs);

class GridWorld {
 public:
  // Throws an InputError if the things do not fit.
  explicit GridWorld(const Values& values);

  void start_run(Random& random);

  struct Step {
    Outcome outcome;
    Outcome told;  // with the noise
    View next;     // before any new round
  };
  Step step(int move);

  // Takes the layout now, and at the start of every round from now on.
  void impose(const Layout& layout);

  [[nodiscard]] View view() const;
  [[nodiscard]] bool every_bump_costs() const { return every_bump_costs_; }
  [[nodiscard]] Layout layout() const;
  // Before it is shuffled, if it is random.
  [[nodiscard]] const Layout& starting_layout() const { return start_; }
  [[nodiscard]] Place agent() const { return place_of(agent_); }
  // Each keeps its index through a round.
  [[nodiscard]] std::vector<Place> enemies() const;

 private:
  static constexpr int kWall = 2;  // as thick as the agent sees

  [[nodiscard]] int cell_of(int index) const {
    return (index / size_ + kWall) * stride_ + index % size_ + kWall;
  }
  [[nodiscard]] Place place_of(int cell) const {
    return {cell % stride_ - kWall, cell / stride_ - kWall};
  }
  int random_empty_cell();
  void start_round();
  void lay_out();
  void move_agent(int move);
  void move_enemies();

  Layout start_;
  bool shuffled_;
  int size_;
  int stride_;
  std::array<int, kMoves> offsets_;
  bool every_bump_costs_;
  double noise_;
  int round_length_;
  int left_in_round_ = 0;
  std::vector<Thing> cells_;
  std::vector<int> enemies_;
  int agent_ = -1;
  Random rounds_{0};  // so that all agents start each round alike
  Random random_{0};
};

}  // namespace lslab
