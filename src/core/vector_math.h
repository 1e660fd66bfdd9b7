// Our own sine, cosine, exponential and logarithm: libm's differ in the last bit from one platform
// to the next.
#pragma once

#include <cmath>
#include <numbers>

#include "core/lanes.h"

namespace lslab {

inline double magnitude(double x) { return std::abs(x); }
inline Floats magnitude(Floats x) {
  return std::bit_cast<Floats>(std::bit_cast<Ints>(x) & 0x7fffffff);
}

struct Rounded {
  Floats value;
  Ints integer;
};

// The nearest integer, for |x| < 2^22: adding 1.5 * 2^23 leaves it in the low mantissa bits.
inline Rounded nearest_integer(Floats x) {
  constexpr float kShift = 0x1.8p23F;
  const Floats shifted = x + kShift;
  return {shifted - kShift, std::bit_cast<Ints>(shifted) - std::bit_cast<std::int32_t>(kShift)};
}

inline Floats nearest_whole(Floats x) { return nearest_integer(x).value; }
inline double nearest_whole(double x) { return std::nearbyint(x); }

template <class Real>
struct SineCosine {
  Real sin;
  Real cos;
};

inline SineCosine<double> sine_cosine(double x) { return {std::sin(x), std::cos(x)}; }

// Within 5e-7 for |x| <= 2 pi: Taylor series about the nearest multiple of pi.
inline SineCosine<Floats> sine_cosine(Floats x) {
  const auto [turns, count] = nearest_integer(x * std::numbers::inv_pi_v<float>);
  const Floats r = x - turns * std::numbers::pi_v<float>;
  const Floats r2 = r * r;
  const Floats r4 = r2 * r2;
  const Floats sin =
      r * ((1 - r2 * (1.F / 6)) +
           r4 * ((1.F / 120 - r2 * (1.F / 5040)) + r4 * (1.F / 362880 - r2 * (1.F / 39916800))));
  const Floats cos = (1 - r2 * 0.5F) +
                     r4 * ((1.F / 24 - r2 * (1.F / 720)) +
                           r4 * ((1.F / 40320 - r2 * (1.F / 3628800)) + r4 * (1.F / 479001600.F)));
  const Words odd = std::bit_cast<Words>(count) << 31;
  return {std::bit_cast<Floats>(std::bit_cast<Words>(sin) ^ odd),
          std::bit_cast<Floats>(std::bit_cast<Words>(cos) ^ odd)};
}

// e^x for x <= 0. Below -60 it stays at e^-60, which keeps slow subnormal numbers away.
inline Floats exp_of_negative(Floats x) {
  x = larger(splat(-60), x);
  const auto [halvings, exponent] = nearest_integer(x * std::numbers::log2e_v<float>);
  const Floats r = x - halvings * std::numbers::ln2_v<float>;
  const Floats r2 = r * r;
  const Floats series = (1 + r) + r2 * ((0.5F + r * (1.F / 6)) +
                                        r2 * ((1.F / 24 + r * (1.F / 120)) + r2 * (1.F / 720)));
  return series * std::bit_cast<Floats>((exponent + 127) << 23);
}

// IEEE 754 defines it exactly, and the compiler makes one instruction of all the lanes.
template <class Lanes>
Lanes square_root(Lanes x) {
  return by_lane<Lanes>([x](int lane) { return std::sqrt(x[lane]); });
}

// ln x for x > 0: with x = 2^e m and m near 1, it is e ln 2 + 2 artanh((m - 1) / (m + 1)).
inline Floats logarithm(Floats x) {
  constexpr auto kLeastMantissa = std::bit_cast<std::int32_t>(std::numbers::sqrt2_v<float> / 2);
  const Ints exponent = (std::bit_cast<Ints>(x) - kLeastMantissa) >> 23;
  const auto m = std::bit_cast<Floats>(std::bit_cast<Ints>(x) - (exponent << 23));
  const Floats s = (m - 1) / (m + 1);
  const Floats s2 = s * s;
  const Floats series = (2 + s2 * (2.F / 3)) + (s2 * s2) * (2.F / 5 + s2 * (2.F / 7));
  return to_floats(exponent) * std::numbers::ln2_v<float> + s * series;
}

}  // namespace lslab
