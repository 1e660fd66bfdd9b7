// The exponential, the logarithm and powers of any numbers, in floats or doubles, with the same
// bits on every platform. vector_math.h has quicker forms for the ranges that our own agents need.
#pragma once

#include <limits>
#include <numbers>

#include "core/lanes.h"

namespace lslab {

// How the numbers in `Lanes` are laid out.
template <class Lanes>
struct Encoding {
  using Real = std::remove_cvref_t<decltype(Lanes{}[0])>;
  using Limits = std::numeric_limits<Real>;
  using Whole = decltype(Lanes{} < Lanes{});

  static constexpr bool kDouble = sizeof(Real) == sizeof(double);
  static constexpr int kMantissaBits = Limits::digits - 1;
  static constexpr auto kUnit = static_cast<Real>(1ULL << kMantissaBits);
  // Adding this leaves the nearest whole number in the low bits of the mantissa.
  static constexpr Real kShift = kUnit * 3 / 2;

  static Whole bits(Lanes x) { return std::bit_cast<Whole>(x); }
  static Lanes nearest_whole(Lanes x) { return (x + kShift) - kShift; }

  static Lanes two_to_the(Lanes whole) {
    const Whole exponent = bits(whole + kShift) - bits(Lanes{} + kShift);
    return std::bit_cast<Lanes>((exponent + (Limits::max_exponent - 1)) << kMantissaBits);
  }
};

// With x = k ln 2 + r, it is 2^k times Taylor's series for e^r.
template <class Lanes>
Lanes exponential(Lanes x) {
  using E = Encoding<Lanes>;
  using Real = E::Real;
  constexpr Real kBeyondRange = E::kDouble ? 750 : 105;
  // ln 2 in two parts, of which the first has so few bits that k times it is exact.
  constexpr Real kCoarse = 355.0 / 512;
  constexpr auto kFine = static_cast<Real>(-2.1219444005469058277e-4);

  const Lanes within = clamped(x, Lanes{} - kBeyondRange, Lanes{} + kBeyondRange);
  const Lanes k = E::nearest_whole(within * std::numbers::log2e_v<Real>);
  const Lanes r = within - k * kCoarse - k * kFine;
  Lanes series = Lanes{} + 1;
  for (int term = E::kDouble ? 13 : 7; term > 0; --term)
    series = 1 + series * (r * (Real{1} / static_cast<Real>(term)));
  // In two steps, since 2^k itself may lie beyond the range.
  const Lanes half = E::nearest_whole(k / 2);
  return x >= -E::Limits::infinity() ? series * E::two_to_the(half) * E::two_to_the(k - half) : x;
}

// With x = 2^e m and m near 1, it is e ln 2 + 2 artanh((m - 1) / (m + 1)).
template <class Lanes>
Lanes natural_log(Lanes x) {
  using E = Encoding<Lanes>;
  using Real = E::Real;
  const auto subnormal = x < E::Limits::min();
  const auto bits = E::bits(subnormal ? x * E::kUnit : x);
  const auto exponent =
      (bits - E::bits(Lanes{} + std::numbers::sqrt2_v<Real> / 2)) >> E::kMantissaBits;
  const auto m = std::bit_cast<Lanes>(bits - (exponent << E::kMantissaBits));
  const Lanes e = std::bit_cast<Lanes>(exponent + E::bits(Lanes{} + E::kShift)) - E::kShift -
                  (subnormal ? Lanes{} + E::kMantissaBits : Lanes{});

  const Lanes s = (m - 1) / (m + 1);
  Lanes series{};
  for (int odd = E::kDouble ? 21 : 9; odd > 0; odd -= 2)
    series = series * (s * s) + 2 / static_cast<Real>(odd);

  const Lanes infinity = Lanes{} + E::Limits::infinity();
  const Lanes otherwise = x == 0 ? -infinity : Lanes{} + E::Limits::quiet_NaN();
  const Lanes of_positive = x < infinity ? e * std::numbers::ln2_v<Real> + s * series : x;
  return x > 0 ? of_positive : otherwise;
}

// Of one number.
using TwoDoubles = double __attribute__((vector_size(16)));
inline double exponential(double x) { return exponential(TwoDoubles{x, x})[0]; }
inline double natural_log(double x) { return natural_log(TwoDoubles{x, x})[0]; }

// A negative x has only whole powers.
template <class Lanes>
Lanes power(Lanes x, Lanes y) {
  using E = Encoding<Lanes>;
  const Lanes size = exponential(y * natural_log(x < 0 ? -x : x));
  const Lanes signed_size = E::nearest_whole(y / 2) == y / 2 ? size : -size;
  const Lanes of_negative =
      E::nearest_whole(y) == y ? signed_size : Lanes{} + E::Limits::quiet_NaN();
  const Lanes result = x < 0 ? of_negative : size;
  return y == 0 ? Lanes{} + 1 : result;
}

}  // namespace lslab
