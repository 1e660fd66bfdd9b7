// A class's answers to a challenge, each run again on the challenge's own task.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/classroom/class_code.h"
#include "app/live_series.h"
#include "experiment/challenge.h"

namespace lslab {

class Ranking final : public LiveSeries {
 public:
  // With no challenge given, it is the one that most of the links have. With no seed, it is one
  // that the students did not work with. Throws an InputError if no link has a challenge.
  Ranking(std::span<const std::string> links, std::optional<Challenge> challenge,
          std::optional<double> seed, Computing computing);

  [[nodiscard]] double seed() const { return seed_; }
  // A sentence for each link that could not be ranked.
  [[nodiscard]] const std::vector<std::string>& left_out() const { return left_out_; }
  // These two once it is done.
  [[nodiscard]] ClassTable table() const;
  [[nodiscard]] std::string csv() const;

  [[nodiscard]] std::string_view unit() const override { return N_("player"); }

 private:
  struct Player {
    std::string name;
    Challenge::Entry entry;
    std::string link;  // none for a baseline
  };

  struct Placing {
    const Player* player;
    Estimate score;
    std::string rank;  // equal scores share one, and a baseline has none
  };

  void enter(const std::string& link, int number);
  [[nodiscard]] std::vector<Placing> placings() const;

  Challenge challenge_;
  double seed_;
  std::vector<Player> players_;
  std::vector<std::string> left_out_;
};

}  // namespace lslab
