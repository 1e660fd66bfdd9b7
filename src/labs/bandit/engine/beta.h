// Draws from a Beta distribution, in each lane from its own stream.
#pragma once

#include <numbers>

#include "core/random.h"
#include "core/vector_math.h"

namespace lslab {

struct GammaTry {
  Floats value;
  Mask accepted;
};

// One round of Marsaglia & Tsang's method, for a shape of at least 1.
inline GammaTry try_gamma(Floats shape, Floats normal, Floats uniform) {
  const Floats d = shape - 1.F / 3;
  const Floats t = normal / square_root(9 * d);
  const Floats t2 = t * t;
  // The log of the chance of acceptance is 3d times what three terms of its series leave of
  // ln(1 + t). That is at least -t^4 / (4 min(1, 1 + t)), which nearly always decides without it.
  Mask accepted = (1 - uniform) * smaller(splat(1), 1 + t) > 0.75F * d * (t2 * t2);
  if (any(~accepted)) {
    const Floats left = logarithm(larger(1 + t, splat(1e-9F))) - (t - t2 * (0.5F - t * (1.F / 3)));
    accepted |= (t > -1) & (logarithm(uniform) < 3 * d * left);
  }
  return {d * (1 + t) * (1 + t) * (1 + t), accepted};
}

// For a and b of at least 1: X / (X + Y), where X and Y are Gamma(a) and Gamma(b).
inline Floats draw_beta(Floats a, Floats b, LaneRandom& random) {
  Floats beta{};
  for (Mask wanted = ~Mask{}; any(wanted);) {
    const LaneRandom before = random;
    // Box & Muller's two normal numbers.
    const Floats radius = square_root(-2 * logarithm(random.uniform()));
    const auto [sin, cos] = sine_cosine(random.uniform() * (2 * std::numbers::pi_v<float>));
    const GammaTry x = try_gamma(a, radius * sin, random.uniform());
    const GammaTry y = try_gamma(b, radius * cos, random.uniform());
    random.rewind_except(wanted, before);
    beta = wanted ? x.value / (x.value + y.value) : beta;
    wanted &= ~(x.accepted & y.accepted);
  }
  return beta;
}

}  // namespace lslab
