// The fits of all the people, and the check of recovery, in pieces that any worker can compute.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "labs/bandit/choices/engine/ranking.h"

namespace lslab::choices {

// One model plays the people's tasks with their parameters, and every model is fitted to that.
struct Recovery {
  std::vector<double> best_shares;  // by model: the share of the simulated people that it fits best
  Ranking ranking;                  // of as many of them as there are people
  // By parameter: how what was found correlates with what was played. None if either never varies.
  std::vector<std::optional<double>> parameters;
};

class Analysis {
 public:
  Analysis(std::shared_ptr<const Choices> data, Method method);

  // Its pieces follow those of the people, and can be dealt once these are all in.
  void add_recovery();
  [[nodiscard]] bool has_recovery() const { return pieces() > people(); }

  [[nodiscard]] int people() const { return static_cast<int>(choices->people.size()); }
  [[nodiscard]] int pieces() const { return static_cast<int>(states_.size()); }
  [[nodiscard]] int finished() const { return finished_; }
  [[nodiscard]] double seconds_left() const;  // on one core, roughly

  std::optional<int> deal();
  void take_back_pieces();
  [[nodiscard]] std::string input_of(int piece) const;
  // `method` need only have the same models.
  static std::string compute(Method method, std::string_view input);
  void accept(int piece, std::string_view output);

  std::shared_ptr<const Choices> choices;
  Method method;
  std::vector<PersonFit> fits;
  std::vector<Conducts> conducts;
  std::optional<Ranking> ranking;    // once the people are all in
  std::vector<Recovery> recoveries;  // by model, once that is all in

 private:
  enum class State : std::uint8_t { kWaiting, kDealt, kFinished };

  [[nodiscard]] int person_of(int piece) const;
  void sum_up_recovery();

  std::vector<State> states_;
  int next_ = 0;
  int finished_ = 0;
  std::vector<std::vector<PersonFit>> simulated_;  // by the model that played
};

}  // namespace lslab::choices
