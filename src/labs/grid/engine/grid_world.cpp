#include "labs/grid/engine/grid_world.h"

#include <algorithm>

#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

constexpr char kStartDigit = '4';

Layout population(const Values& values) {
  Layout layout{values.whole(kSize), {}};
  layout.cells.insert(layout.cells.end(), values.whole(kObstacles), kObstacle);
  layout.cells.insert(layout.cells.end(), values.whole(kFoodCount), kFood);
  layout.cells.insert(layout.cells.end(), values.whole(kEnemies), kEnemy);
  const int room = layout.size * layout.size;
  if (std::ssize(layout.cells) >= room) {
    throw InputError(
        tr("obstacles, food and enemies come to {}, and size={} has room for {} beside "
           "the agent. Lower them, or raise size.",
           with_commas(std::ssize(layout.cells)), layout.size, with_commas(room - 1)));
  }
  layout.cells.resize(room, kEmpty);
  return layout;
}

}  // namespace

std::optional<std::string> spell_layout(std::string_view text) {
  if (text == kRandomLayout[0]) return std::string(text);
  const auto layout = Layout::parse(text);
  return layout ? std::optional(layout->text()) : std::nullopt;
}

bool has_own_layout(const Values& values) { return !values.is(kLayout, kRandomLayout[0]); }

std::optional<Layout> Layout::parse(std::string_view text) {
  Layout layout{static_cast<int>(std::ranges::count(text, ',')) + 1, {}};
  int in_row = 0;
  for (const char c : text) {
    if (c >= '0' && c <= '3') {
      layout.cells.push_back(static_cast<Thing>(c - '0'));
      ++in_row;
    } else if (c == kStartDigit && !layout.start) {
      layout.start = std::ssize(layout.cells);
      layout.cells.push_back(kEmpty);
      ++in_row;
    } else if (c == ',' && in_row == layout.size) {
      in_row = 0;
    } else if (c != ' ') {
      return std::nullopt;
    }
  }
  const bool valid = in_row == layout.size && layout.size >= kSmallestWorld &&
                     layout.size <= kLargestWorld && std::ranges::count(layout.cells, kEmpty) > 0;
  return valid ? std::optional(layout) : std::nullopt;
}

std::string Layout::text() const {
  std::string text;
  for (int i = 0; i < std::ssize(cells); ++i) {
    if (i > 0 && i % size == 0) text += ',';
    text += i == start ? kStartDigit : static_cast<char>('0' + cells[i]);
  }
  return text;
}

Outcome outcome_of(View view, int move, bool every_bump_costs) {
  const int near = sense(view, move);
  const int far = sense(view, move + kMoves);
  if (near == kEmpty) return kNothing;
  if (near != kObstacle) return near == kFood ? kPositive : kFailure;
  if (far == kEnemy) return kSuccess;
  return every_bump_costs || far == kFood ? kNegative : kNothing;
}

GridWorld::GridWorld(const Values& values)
    : start_(has_random_layout(values) ? population(values)
                                       : Layout::parse(values.text(kLayout)).value()),
      shuffled_(has_random_layout(values)),
      size_(start_.size),
      stride_(size_ + 2 * kWall),
      offsets_{-stride_, 1, stride_, -1},
      every_bump_costs_(values.is(kBumps, "all")),
      noise_(values.number(kNoise)),
      round_length_(values.whole(kRound)),
      cells_(stride_ * stride_, kObstacle) {}

void GridWorld::start_run(Random& random) {
  rounds_ = Random(random.bits());
  start_round();
}

void GridWorld::start_round() {
  random_ = Random(rounds_.bits());
  left_in_round_ = round_length_;
  lay_out();
  agent_ = -1;
  agent_ = start_.start ? cell_of(*start_.start) : random_empty_cell();
}

void GridWorld::lay_out() {
  std::vector<Thing> things = start_.cells;
  if (shuffled_) shuffle(things, random_);
  enemies_.clear();
  for (int i = 0; i < std::ssize(things); ++i) {
    cells_[cell_of(i)] = things[i];
    if (things[i] == kEnemy) enemies_.push_back(cell_of(i));
  }
}

void GridWorld::impose(const Layout& layout) {
  start_ = layout;
  shuffled_ = false;
  lay_out();

  if (cells_[agent_] != kEmpty) agent_ = random_empty_cell();
}

// Not the agent's. There always is one, since the agent has just left it or has none.
int GridWorld::random_empty_cell() {
  for (;;) {
    const int cell = cell_of(random_.below(size_ * size_));
    if (cells_[cell] == kEmpty && cell != agent_) return cell;
  }
}

View GridWorld::view() const {
  unsigned view = 0;
  for (int move = 0; move < kMoves; ++move) {
    view |= cells_[agent_ + offsets_[move]] << (2 * move);
    view |= cells_[agent_ + 2 * offsets_[move]] << (2 * (move + kMoves));
  }
  return static_cast<View>(view);
}

void GridWorld::move_agent(int move) {
  const int near = agent_ + offsets_.at(move);
  const int far = near + offsets_.at(move);
  const Thing met = cells_[near];
  if (met == kEnemy) {
    agent_ = -1;
    agent_ = random_empty_cell();
    return;
  }
  if (met == kObstacle && cells_[far] != kEnemy) return;
  agent_ = near;
  cells_[near] = kEmpty;
  if (met == kFood) cells_[random_empty_cell()] = kFood;
  if (met != kObstacle) return;
  cells_[far] = kObstacle;
  int& crushed = *std::ranges::find(enemies_, far);
  crushed = random_empty_cell();
  cells_[crushed] = kEnemy;
}

void GridWorld::move_enemies() {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < enemies_.size(); ++i, bits >>= 2) {
    if (i % 32 == 0) bits = random_.bits();
    const int from = enemies_[i];
    const int ahead = from + offsets_[bits & 3];
    // By index, since a branch on it would often be guessed wrong.
    const std::array places{from, ahead};
    const int to =
        places[static_cast<int>(cells_[ahead] == kEmpty) & static_cast<int>(ahead != agent_)];
    cells_[from] = kEmpty;
    cells_[to] = kEnemy;
    enemies_[i] = to;
  }
}

GridWorld::Step GridWorld::step(int move) {
  const Outcome outcome = outcome_of(view(), move, every_bump_costs_);
  const bool garbled = noise_ > 0 && random_.uniform() < noise_;
  const Outcome told = garbled ? static_cast<Outcome>(random_.below(kOutcomes)) : outcome;
  move_agent(move);
  move_enemies();
  const View next = view();
  if (--left_in_round_ == 0) start_round();
  return {outcome, told, next};
}

Layout GridWorld::layout() const {
  Layout layout{size_, std::vector<Thing>(size_ * size_)};
  for (int i = 0; i < size_ * size_; ++i) layout.cells[i] = cells_[cell_of(i)];
  return layout;
}

std::vector<Place> GridWorld::enemies() const {
  std::vector<Place> places;
  places.reserve(enemies_.size());
  for (const int cell : enemies_) places.push_back(place_of(cell));
  return places;
}

}  // namespace lslab
