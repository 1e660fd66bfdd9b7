#include "labs/bandit/choices/engine/likelihood.h"

#include <algorithm>

#include "core/exp_log.h"
#include "core/vector_math.h"
#include "labs/bandit/choices/engine/learner.h"

namespace lslab::choices {
namespace {

// Sums are kept in eight places, however wide a vector is, so that they round alike everywhere.
constexpr int kWidth = 8;
using Two = std::integral_constant<int, 2>;

struct Step {
  double beta = 0;
  double stickiness = 0;
};

}  // namespace

// The loss is minus the log likelihood. With it go its first and second derivatives.
struct Likelihood::Slope {
  double loss = 0;
  double b = 0;
  double s = 0;
  double bb = 0;
  double bs = 0;
  double ss = 0;

  [[nodiscard]] double gain(Step step) const {
    const auto [x, y] = step;
    return -(b * x + s * y + (bb * x * x + 2 * bs * x * y + ss * y * y) / 2);
  }

  // Keeps a step finite where the surface is flat.
  void stiffen() {
    bb = std::max(bb, 0.0) * 1.0001 + 1e-30;
    ss = std::max(ss, 0.0) * 1.0001 + 1e-30;
    const double most = std::sqrt(bb * ss) * 0.9999;
    bs = std::clamp(bs, -most, most);
  }

  // Newton's, or else the best along an edge of the room that there is.
  [[nodiscard]] Step best_step(Interval across, Interval up) const {
    const double determinant = bb * ss - bs * bs;
    const Step free{(bs * s - ss * b) / determinant, (bs * b - bb * s) / determinant};
    if (free.beta >= across.low && free.beta <= across.high && free.stickiness >= up.low &&
        free.stickiness <= up.high)
      return free;
    Step best;
    const auto offer = [&](Step step) { best = gain(step) > gain(best) ? step : best; };
    for (const double x : {across.low, across.high})
      offer({x, std::clamp(-(s + bs * x) / ss, up.low, up.high)});
    for (const double y : {up.low, up.high})
      offer({std::clamp(-(b + bs * y) / bb, across.low, across.high), y});
    return best;
  }
};

std::vector<std::uint8_t> halves_of(const Person& person) {
  std::vector<std::uint8_t> halves;
  int memories = 0;
  for (const Trial& trial : person.trials) {
    memories += trial.place == 0 ? 1 : 0;
    halves.push_back((memories + trial.place) % 2);
  }
  return halves;
}

Likelihood::Likelihood(const Person& person, bool stickiness)
    : person_(person), stickiness_bounds_(stickiness ? kStickinessBounds : Interval{0, 0}) {
  const auto halves = halves_of(person);
  for (const int half : halves) ++sizes_.at(half);
  for (int half = 0; half < 2; ++half)
    starts_.at(half + 1) = starts_.at(half) + (sizes_.at(half) + kWidth - 1) / kWidth * kWidth;
  const int rivals = person.arms - 1;
  values_.resize(static_cast<std::size_t>(starts_[2] / kLanes) * rivals);
  lasts_ = values_;
  std::array next{starts_[0], starts_[1]};
  for (std::size_t t = 0; t < halves.size(); ++t) {
    const int place = next.at(halves[t])++;
    slots_.push_back(place / kLanes * rivals * kLanes + place % kLanes);
    const int arm = person.trials[t].arm;
    const int last = person.trials[t].place == 0 ? -1 : person.trials[t - 1].arm;
    for (int rival = 0; rival < rivals; ++rival) {
      const int k = rival + (rival >= arm ? 1 : 0);
      lasts_[place / kLanes * rivals + rival][place % kLanes] =
          static_cast<float>((k == last ? 1 : 0) - (arm == last ? 1 : 0));
    }
  }
}

template <class Count>
void Likelihood::fill(const ChoiceModel& model, const Parameters& parameters, Count arms) {
  Learner learner(model, parameters, arms);
  auto* const leads = reinterpret_cast<float*>(values_.data());
  const int* slot = slots_.data();
  for (const Trial& trial : person_.trials) {
    if (trial.place == 0) learner.start();
    const double* const values = learner.values();
    for (int rival = 0; rival < arms - 1; ++rival) {
      const double lead = values[rival + (rival >= trial.arm ? 1 : 0)] - values[trial.arm];
      // This rounds away the tiny leads, whose squares would be slow subnormal numbers.
      leads[*slot + rival * kLanes] = static_cast<float>((lead + 0x1p20) - 0x1p20);
    }
    ++slot;
    learner.learn(trial);
  }
}

void Likelihood::set_values(const ChoiceModel& model, const Parameters& parameters) {
  if (person_.arms == 2) return fill(model, parameters, Two{});
  fill(model, parameters, person_.arms);
}

template <class Count>
Likelihood::Slope Likelihood::slope_at(Part part, float beta, float stickiness, Count arms) const {
  constexpr int kStretch = 16 * kWidth;  // trials; the product of so many totals fits a float
  const int rivals = arms - 1;
  const int first = starts_[part == Part::kSecondHalf ? 1 : 0];
  const int end = starts_[part == Part::kFirstHalf ? 1 : 2];
  Slope slope;
  for (int start = first; start < end; start += kStretch) {
    for (int offset = 0; offset < kWidth; offset += kLanes) {
      Floats product = splat(1);
      Floats tops{}, b{}, s{}, bb{}, bs{}, ss{};  // NOLINT(readability-isolate-declaration)
      for (int t = start + offset; t < std::min(start + kStretch, end); t += kWidth) {
        const Floats* const values = &values_[t / kLanes * rivals];
        const Floats* const lasts = &lasts_[t / kLanes * rivals];
        Floats top{};
        for (int k = 0; k < rivals; ++k)
          top = larger(top, beta * values[k] + stickiness * lasts[k]);
        // Far below e^-30, a weight's products would be slow subnormal numbers.
        const auto weight_of = [&](Floats pull) {
          return exp_of_negative(larger(pull - top, splat(-30)));
        };
        Floats total = weight_of(Floats{});
        Floats v{}, l{}, vv{}, vl{}, ll{};  // NOLINT(readability-isolate-declaration)
        for (int k = 0; k < rivals; ++k) {
          const Floats weight = weight_of(beta * values[k] + stickiness * lasts[k]);
          total += weight;
          v += weight * values[k];
          l += weight * lasts[k];
          vv += weight * values[k] * values[k];
          vl += weight * values[k] * lasts[k];
          ll += weight * lasts[k] * lasts[k];
        }
        const Floats inverse = 1 / total;
        product *= total;
        tops += top;
        b += v * inverse;
        s += l * inverse;
        bb += (vv - v * (v * inverse)) * inverse;
        bs += (vl - v * (l * inverse)) * inverse;
        ss += (ll - l * (l * inverse)) * inverse;
      }
      const Floats loss = tops + logarithm(product);
      for (int lane = 0; lane < kLanes; ++lane) {
        slope = {slope.loss + loss[lane], slope.b + b[lane],   slope.s + s[lane],
                 slope.bb + bb[lane],     slope.bs + bs[lane], slope.ss + ss[lane]};
      }
    }
  }
  slope.stiffen();
  return slope;
}

Likelihood::Slope Likelihood::slope_at(Part part, double beta, double stickiness) const {
  const auto b = static_cast<float>(beta);
  const auto s = static_cast<float>(stickiness);
  return person_.arms == 2 ? slope_at(part, b, s, Two{}) : slope_at(part, b, s, person_.arms);
}

double Likelihood::climb(Part part, Parameters& parameters, bool to_the_end) const {
  constexpr int kMostSteps = 80;
  double& beta = parameters[kBeta];
  double& stickiness = parameters[kStickiness];
  Slope here = slope_at(part, beta, stickiness);
  double share = 1;  // of Newton's step, which can overshoot
  for (int steps = 0; steps < kMostSteps; ++steps) {
    const Step step =
        here.best_step({kBetaBounds.low - beta, kBetaBounds.high - beta},
                       {stickiness_bounds_.low - stickiness, stickiness_bounds_.high - stickiness});
    const double gain = here.gain(step);
    const double size = std::abs(step.beta) + std::abs(step.stickiness);
    const bool is_last = to_the_end ? size < 1e-5 : gain < 2e-3 && size < 0.5 + 0.2 * beta;
    if (is_last) share = 1;
    const auto moved = [&](double from, double by, Interval bounds) {
      if (share == 1 && by == bounds.high - from) return bounds.high;
      return share == 1 && by == bounds.low - from
                 ? bounds.low
                 : std::clamp(from + share * by, bounds.low, bounds.high);
    };
    const Step next{moved(beta, step.beta, kBetaBounds),
                    moved(stickiness, step.stickiness, stickiness_bounds_)};
    const Slope there =
        is_last ? Slope{here.loss - gain} : slope_at(part, next.beta, next.stickiness);
    // Still going down at its end, a step has gained, however the floats rounded.
    if (is_last || there.loss < here.loss || there.b * step.beta + there.s * step.stickiness <= 0) {
      beta = next.beta;
      stickiness = next.stickiness;
      here = there;
      share = std::min(1.0, 4 * share);
    } else {
      share /= 3;
    }
    if (is_last || share * size < 1e-6) break;
  }
  return -here.loss;
}

}  // namespace lslab::choices
