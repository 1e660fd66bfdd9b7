#include "labs/causal/scene/participant.h"

#include <algorithm>
#include <array>
#include <utility>
#include "core/language.h"

namespace lslab {
namespace {

// Of the tables of 12 trials in which the cause does no harm, a search found these to make the six
// models' values least alike, by their mean squared correlation. No ratings went into the choice.
constexpr std::array<Table, Participant::kProblems> kTables{{{1, 9, 0, 2},
                                                             {2, 0, 5, 5},
                                                             {2, 0, 9, 1},
                                                             {2, 0, 10, 0},
                                                             {3, 0, 8, 1},
                                                             {4, 4, 0, 4},
                                                             {9, 1, 1, 1},
                                                             {10, 0, 2, 0}}};

}  // namespace

std::span<const Table> Participant::tables() { return kTables; }

RatingsCode Participant::code() const {
  RatingsCode code{tag, std::vector<int>(kProblems)};
  for (int i = 0; i < problem(); ++i)
    code.ratings[std::ranges::find(kTables, tables_[i]) - kTables.begin()] =
        static_cast<int>(ratings_[i]);
  return code;
}

Participant::Participant(Random random) : random_(random), tables_(kTables.begin(), kTables.end()) {
  shuffle(tables_, random_);
  start_problem();
}

void Participant::start_problem() {
  trials_.clear();
  for (int cell = 0; cell < std::ssize(kCells); ++cell) {
    trials_.insert(trials_.end(), static_cast<int>(tables_[problem()].*kCells.at(cell)), cell);
  }
  shuffle(trials_, random_);
  seconds_ = 0;
  pending_rating.reset();
}

std::span<const int> Participant::trials_shown() const {
  return std::span(trials_).first(std::min(kTrials, static_cast<int>(seconds_ / kSecondsPerTrial)));
}

bool Participant::update(double seconds) {
  if (watching()) seconds_ += seconds;
  return watching();
}

void Participant::rate(double rating) {
  if (fit_ || watching()) return;
  ratings_.push_back(rating);
  if (problem() < kProblems) return start_problem();
  fit_.emplace(Study{{std::string(tr("Your ratings")), tables_, ratings_}});
}

}  // namespace lslab
