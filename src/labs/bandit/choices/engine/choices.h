// People's choices in a bandit, ready to be fitted.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/statistics.h"
#include "reading/file_reading.h"

namespace lslab::choices {

constexpr int kMostPeople = 20'000;
constexpr int kMostTrials = 2'000'000;
constexpr int kMostTrialsEach = 100'000;
constexpr int kMostChoices = 100;  // arms
constexpr int kMostTrialsTimesArms = 10'000'000;

struct Trial {
  double reward = 0;  // from 0 to 1, or NaN if the person was not shown it
  int arm = 0;
  int place = 0;  // in its memory; at 0 the person starts afresh

  [[nodiscard]] bool is_seen() const { return !std::isnan(reward); }
};

// A memory is one context in one block. None affects another, so the trials are kept one memory
// after another, even if the contexts alternated.
struct Person {
  std::string name;  // the user's own text
  int arms = 2;
  std::vector<Trial> trials;
  std::vector<float> means;  // each arm's expected reward at each trial, if the file says
  int skipped = 0;           // trials with no choice
};

// What everybody's trials have in common.
struct Design {
  double mean_reward = 0.5;
  int longest = 1;     // the most trials in one memory
  int two_valued = 1;  // whether rewards are only 0 and 1

  [[nodiscard]] bool is_win(double reward) const {
    return reward > (two_valued != 0 ? 0.5 : mean_reward);
  }
};

struct Choices {
  // Call once `people` is complete.
  void sum_up();
  [[nodiscard]] std::string arm_name(int arm) const {
    return arm_names.empty() ? std::to_string(arm + 1) : arm_names[arm];
  }

  std::vector<Person> people;
  std::vector<std::string> arm_names;  // none if they differ from one context to the next
  Design design;
  int trials = 0;
  Interval rewards{0, 1};  // the file's numbers for 0 and 1
  bool reordered = false;  // by the trials' numbers
  std::optional<FileReading> reading;
};

// The form that `read_choices` takes.
std::string trials_csv(const Choices& choices);

}  // namespace lslab::choices
