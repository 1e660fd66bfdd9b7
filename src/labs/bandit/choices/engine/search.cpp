#include "labs/bandit/choices/engine/search.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/random.h"

namespace lslab::choices {
namespace {

// Each own parameter goes from one bound at 0 to the other at 1, slowly near both, and then back.
// So the search itself has no bounds.
using Place = std::array<double, std::tuple_size_v<Parameters> - kFirstOwn>;

struct Tried {
  Place place{};
  Parameters parameters{};
  double height = 0;
};

double folded(double x) {
  x = std::abs(x);
  x -= 2 * std::floor(x / 2);
  return x > 1 ? 2 - x : x;
}

class Search {
 public:
  Search(Likelihood& likelihood, const ChoiceModel& model)
      : likelihood_(likelihood),
        model_(model),
        size_(static_cast<int>(model.parameters.size()) - kFirstOwn) {}

  // A grid for one or two parameters, and a scatter for more. The parts share its values.
  std::array<std::vector<Tried>, 3> survey(int first_part) {
    const int side = size_ == 1 ? 12 : 8;
    const int count = std::array{1, side, side * side, 60 * size_}.at(std::min(size_, 3));
    step_ = size_ > 2 ? 0.2 : 1.0 / side;
    Random random(1);
    std::array<std::vector<Tried>, 3> tried;
    for (int i = 0; i < count; ++i) {
      const int row = i / side;
      // Back and forth, so that each climb starts near its top.
      Place place{(0.5 + (row % 2 == 0 ? i % side : side - 1 - i % side)) / side,
                  (0.5 + row) / side};
      for (int j = 0; size_ > 2 && j < size_; ++j) place.at(j) = random.uniform();
      for (int part = first_part; part < 3; ++part) {
        auto& list = tried.at(part);
        Tried next = at(place, list.empty() ? Parameters{1} : list.back().parameters);
        if (part == first_part) likelihood_.set_values(model_, next.parameters);
        next.height = likelihood_.climb(static_cast<Part>(part), next.parameters);
        list.push_back(next);
      }
    }
    return tried;
  }

  Parameters best_of(const std::vector<Tried>& surveyed, Part part) {
    constexpr double kWorthClimbing = 3;  // below the highest, in log likelihood
    part_ = part;
    const int most_starts = (part == Part::kAll ? 4 : 2) * std::max(1, size_ - 1);
    std::multimap<double, const Tried*> by_height;
    for (const Tried& each : surveyed) by_height.emplace(-each.height, &each);
    Tried best = *by_height.begin()->second;
    std::vector<const Tried*> higher;
    int starts = 0;
    for (const auto& [depth, start] : by_height) {
      if (size_ == 0 || starts == most_starts) break;
      if (starts > 1 && depth > by_height.begin()->first + kWorthClimbing) break;
      const auto is_near = [&, start = start](const Tried* other) {
        return distance(*other, *start) < 1.1 * step_;
      };
      const bool is_peak = std::ranges::none_of(higher, is_near);
      higher.push_back(start);
      if (!is_peak) continue;
      ++starts;
      const Tried top = nelder_mead(*start, step_ / 2, 5e-3);
      if (top.height > best.height) best = top;
    }
    if (size_ > 0 && part == Part::kAll) best = nelder_mead(best, step_ / 8, 1e-4);
    best = on_bounds(best);
    likelihood_.set_values(model_, best.parameters);
    likelihood_.climb(part, best.parameters, true);
    return best.parameters;
  }

 private:
  [[nodiscard]] Tried at(const Place& place, Parameters parameters) const {
    for (int i = 0; i < size_; ++i) {
      const double x = folded(place.at(i));
      const auto [low, high] = model_.parameters[kFirstOwn + i].bounds;
      parameters.at(kFirstOwn + i) =
          x == 1 ? high : std::min(low + (high - low) * x * x * (3 - 2 * x), high);
    }
    return {place, parameters};
  }

  Tried attempt(const Place& place, const Tried& near) {
    Tried next = at(place, near.parameters);
    likelihood_.set_values(model_, next.parameters);
    next.height = likelihood_.climb(part_, next.parameters);
    return next;
  }

  // Along the axes, as in a city.
  [[nodiscard]] double distance(const Tried& one, const Tried& other) const {
    double sum = 0;
    for (int i = 0; i < size_; ++i) sum += std::abs(one.place.at(i) - other.place.at(i));
    return size_ > 2 ? sum / size_ : sum;
  }

  // Nelder & Mead (1965), until the corners' heights are within `tolerance`.
  Tried nelder_mead(const Tried& start, double step, double tolerance) {
    std::vector corners{start};
    for (int i = 0; i < size_; ++i) {
      Place place = start.place;
      place.at(i) += step;
      corners.push_back(attempt(place, start));
    }
    for (int round = 0;; ++round) {
      for (int i = 1; i <= size_;
           ++i) {  // std::sort may order equals differently from one library to the next
        for (int j = i; j > 0 && corners[j].height > corners[j - 1].height; --j)
          std::swap(corners[j], corners[j - 1]);
      }
      const Tried& best = corners.front();
      const bool is_small = distance(best, corners.back()) < step / 2 || round > 6 * size_;
      if (round == 40 * size_ * size_ ||
          (is_small && best.height - corners.back().height < tolerance))
        return best;
      move_worst(corners);
    }
  }

  void move_worst(std::vector<Tried>& corners) {
    Place centre{};
    for (int corner = 0; corner < size_; ++corner) {
      for (int i = 0; i < size_; ++i) centre.at(i) += corners[corner].place.at(i) / size_;
    }
    const Tried& best = corners.front();
    Tried& worst = corners.back();
    const auto along = [&](const Place& from, const Place& to, double share) {
      Place place{};
      for (int i = 0; i < size_; ++i) place.at(i) = from.at(i) + share * (to.at(i) - from.at(i));
      return attempt(place, best);
    };
    const Tried next = along(centre, worst.place, -1);
    if (next.height > best.height) {
      const Tried further = along(centre, worst.place, -2);
      worst = further.height > next.height ? further : next;
    } else if (next.height > corners[size_ - 1].height) {
      worst = next;
    } else if (const Tried nearer =
                   along(centre, worst.place, next.height > worst.height ? -0.5 : 0.5);
               nearer.height > std::max(next.height, worst.height)) {
      worst = nearer;
    } else {
      for (int corner = 1; corner <= size_; ++corner)
        corners[corner] = along(best.place, corners[corner].place, 0.5);
    }
  }

  // A parameter goes to its nearer bound if that is as good.
  Tried on_bounds(Tried best) {
    for (int i = 0; i < size_; ++i) {
      Place place = best.place;
      place.at(i) = std::round(folded(place.at(i)));
      const Tried there = attempt(place, best);
      if (there.height > best.height - 2e-4) best = there;
    }
    return best;
  }

  Likelihood& likelihood_;
  const ChoiceModel& model_;
  int size_;
  double step_ = 0;  // between the survey's places
  Part part_ = Part::kAll;
};

}  // namespace

std::array<Parameters, 3> search(Likelihood& likelihood, const ChoiceModel& model, bool halves) {
  Search search(likelihood, model);
  const int first_part = halves ? 0 : 2;
  const auto surveyed = search.survey(first_part);
  std::array<Parameters, 3> found{};
  for (int part = first_part; part < 3; ++part)
    found.at(part) = search.best_of(surveyed.at(part), static_cast<Part>(part));
  return found;
}

}  // namespace lslab::choices
