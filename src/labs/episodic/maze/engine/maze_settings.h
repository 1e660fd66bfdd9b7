// The keys that describe a maze, and the letters of its map.
#pragma once

#include <optional>
#include <string>

#include "core/language.h"
#include "core/setting.h"

namespace lslab {

// A cell is its letter in the map. A treasure's is the digit that it pays.
constexpr char kOpen = 'o';
constexpr char kWall = 'w';
constexpr char kStart = 's';
constexpr char kGoal = 'g';
constexpr char kCliff = 'x';
constexpr std::string_view kCellLetters = "o123456789wsgx";  // links hold places in this

constexpr bool is_treasure(char cell) { return cell >= '1' && cell <= '9'; }
constexpr bool is_end(char cell) { return cell == kGoal || is_treasure(cell); }
// Whether an agent can have to choose there.
constexpr bool is_floor(char cell) { return cell == kOpen || cell == kStart; }

constexpr int kLongestSide = 40;
constexpr int kStrongestWind = 9;

// Throws an InputError that names the row and the cause.
std::optional<std::string> spell_map(std::string_view text);
std::optional<std::string> spell_wind(std::string_view text);

inline constexpr Notation kMapNotation{
    .allowed = N_("up to 40 rows of up to 40 cells, with commas between the rows: o (open), w "
                  "(wall), s (the one start), g (goal), x (cliff), or 1 to 9 (a treasure)"),
    .spell = spell_map};

inline constexpr Notation kWindNotation{
    .allowed =
        N_("a whole number from 0 to 9 for each column, with commas between, or one for all"),
    .spell = spell_wind};

inline constexpr Setting kMap{
    .key = "map",
    .label = N_("Map"),
    .initial = "ooooooowg,oowoooowo,sowoooowo,oowoooooo,ooooowooo,ooooooooo",
    .notation = &kMapNotation,
    .origin = Origin::kSutton,
    .rare = true,
    .help = N_("The rows from the top: o is open, w a wall, s the start and g a goal. x is a "
               "cliff, which pays -100 and leads back to the start. 1 to 9 is a treasure, which "
               "pays so much and ends the episode.")};

inline constexpr Setting kWind{
    .key = "wind",
    .label = N_("Wind"),
    .initial = "0",
    .notation = &kWindNotation,
    .rare = true,
    .help = N_("For each column, how many cells a move from it is pushed up. A wall or the edge "
               "stops the push.")};

inline constexpr Setting kStepReward{
    .key = "step_reward",
    .label = N_("Reward for a step"),
    .initial = -1.0,
    .range = Range{.min = -10, .max = 10},
    .slider = Slider{.min = -2, .max = 0},
    .origin = Origin::kSutton,
    .help = N_("What a move pays, unless it ends on a cliff, a goal or a treasure. At 0, only a "
               "discount γ below 1 makes a short way better than a long one.")};

inline constexpr Setting kMazeGoalReward{
    .key = "goal_reward",
    .label = N_("Reward at the goal"),
    .initial = 0.0,
    .range = Range{.min = -100, .max = 100},
    .slider = Slider{.min = -1, .max = 10},
    .help = N_("What the move onto a goal pays. Gymnasium's CliffWalking pays -1 here too, which "
               "leaves LSRL nothing to tell a quick episode by.")};

}  // namespace lslab
