#pragma once

#include <array>

#include "core/language.h"
#include "core/setting.h"

namespace lslab {

std::optional<std::string> spell_layout(std::string_view text);

inline constexpr int kSmallestWorld = 3;
inline constexpr int kLargestWorld = 40;
inline constexpr Range kPopulation{
    .min = 0, .max = kLargestWorld * kLargestWorld - 1, .whole = true};
inline constexpr std::array<std::string_view, 1> kRandomLayout{"random"};
inline constexpr std::array<std::string_view, 2> kBumpReadings{N_("all"), N_("food")};

inline constexpr Notation kLayoutNotation{
    .allowed = N_("random, or a square of 3 to 40 rows of the digits 0 (empty), 1 (obstacle), 2 "
                  "(food) and 3 (enemy), with commas between the rows and at least one 0, such as "
                  "010,020,003. One 4 in place of a 0 is where the agent starts"),
    .examples = kRandomLayout,
    .spell = spell_layout};

bool has_own_layout(const Values& values);
inline bool has_random_layout(const Values& values) { return !has_own_layout(values); }

inline constexpr Setting kLayout{
    .key = "layout",
    .label = N_("Layout"),
    .initial = kRandomLayout[0],
    .notation = &kLayoutNotation,
    .rare = true,
    .help = N_("A world of your own, which then overrides the size and the numbers of things. "
               "Editing the world in the page writes it.")};

inline constexpr Setting kSize{
    .key = "size",
    .label = N_("Size"),
    .initial = 10.0,
    .range = Range{.min = kSmallestWorld, .max = kLargestWorld, .whole = true},
    .slider = Slider{.min = 7, .max = 24},
    .applies = has_random_layout,
    .help = N_("The side of the square, inside its walls.")};

inline constexpr Setting kObstacles{
    .key = "obstacles",
    .label = N_("Obstacles"),
    .initial = 22.0,
    .range = kPopulation,
    .slider = Slider{.min = 0, .max = 50},
    .applies = has_random_layout,
    .help = N_("One with an enemy behind it can be pushed onto the enemy, for +1.")};

inline constexpr Setting kFoodCount{.key = "food",
                                    .label = N_("Food"),
                                    .initial = 10.0,
                                    .range = kPopulation,
                                    .slider = Slider{.min = 0, .max = 30},
                                    .applies = has_random_layout,
                                    .help = N_("Each pays +0.5, and grows again somewhere else.")};

inline constexpr Setting kEnemies{
    .key = "enemies",
    .label = N_("Enemies"),
    .initial = 6.0,
    .range = kPopulation,
    .slider = Slider{.min = 0, .max = 20},
    .applies = has_random_layout,
    .help = N_("They wander at random. Walking into one costs 1, and puts the agent down somewhere "
               "else. A crushed one is replaced.")};

inline constexpr Setting kBumps{
    .key = "bumps",
    .label = N_("Bumps that cost"),
    .initial = kBumpReadings[0],
    .words = kBumpReadings,
    .help = N_("Which bumps into an obstacle or a wall cost 0.5. all fits the plain rows of the "
               "paper's Table 1. food, only those with food behind, fits its count of about "
               "160,000 rewarded cases.")};

inline constexpr Setting kNoise{.key = "noise",
                                .label = N_("Reward noise"),
                                .initial = 0.0,
                                .range = Range{.min = 0, .max = 1},
                                .slider = Slider{.min = 0, .max = 0.5},
                                .help = N_("The chance that the agent is told any of the five "
                                           "rewards at random. Results count the true reward.")};

inline constexpr Setting kRound{
    .key = "round",
    .label = N_("Round"),
    .initial = 200.0,
    .range = Range{.min = 1, .max = 10'000, .whole = true},
    .slider = Slider{.min = 10, .max = 10'000, .logarithmic = true},
    .rare = true,
    .help =
        N_("After this many steps the world is laid out anew and the agent starts on a random "
           "empty cell, so that it is never walled in for good. It keeps what it has learned.")};

}  // namespace lslab
