// How likely one person's choices are. Once a model's own parameters are given, so are its values,
// and the log likelihood is concave in beta and stickiness. So Newton's method finds those two, and
// only a model's own need a search.
#pragma once

#include <cstdint>
#include <vector>

#include "core/lanes.h"
#include "labs/bandit/choices/engine/choice_models.h"
#include "labs/bandit/choices/engine/choices.h"

namespace lslab::choices {

// Alternate trials of each memory make the two halves. A person learns from all, whichever count.
enum class Part : std::uint8_t { kFirstHalf, kSecondHalf, kAll };

// For the search: in floats, several trials at a time.
class Likelihood {
 public:
  Likelihood(const Person& person, bool stickiness);

  void set_values(const ChoiceModel& model, const Parameters& parameters);
  // Moves beta and stickiness from where they are to their best, and returns the log likelihood,
  // less a constant of the part.
  // With `to_the_end` they go on where it gains next to nothing, and so may reach a bound.
  double climb(Part part, Parameters& parameters, bool to_the_end = false) const;

 private:
  struct Slope;
  template <class Count>
  void fill(const ChoiceModel& model, const Parameters& parameters, Count arms);
  template <class Count>
  Slope slope_at(Part part, float beta, float stickiness, Count arms) const;
  [[nodiscard]] Slope slope_at(Part part, double beta, double stickiness) const;

  const Person& person_;
  Interval stickiness_bounds_;
  std::vector<int> slots_;       // of each trial's first rival arm, among the floats below
  std::array<int, 3> starts_{};  // of the halves, and their end, in trials
  std::array<int, 2> sizes_{};   // without their padding
  // For each vector of trials and each arm that was not chosen, its lead over the chosen one.
  std::vector<Floats> values_;
  std::vector<Floats> lasts_;
};

// The half that each trial is in.
std::vector<std::uint8_t> halves_of(const Person& person);

}  // namespace lslab::choices
