// Four independent runs travel side by side in the lanes of one 128-bit vector. These are the
// compiler's own vector types, so one source becomes SSE, NEON or WebAssembly SIMD. Only
// operations that IEEE 754 defines exactly are used, which gives the same bits everywhere.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace lslab {

constexpr int kLanes = 4;

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
using Words = std::uint32_t __attribute__((vector_size(16)));
// What a comparison gives: all ones in a lane where it holds. `mask ? a : b` selects by lane.
using Mask = Ints;

// `x` in every lane, or `x` itself where the same formula is used on one double.
template <class Real = Floats>
constexpr Real uniformly(double x) {
  if constexpr (std::is_same_v<Real, Floats>) {
    const auto lane = static_cast<float>(x);
    return Floats{lane, lane, lane, lane};
  } else {
    return x;
  }
}

inline Floats splat(float x) { return Floats{x, x, x, x}; }
inline Floats to_floats(Ints x) { return __builtin_convertvector(x, Floats); }

inline Ints truncated(Floats x) { return __builtin_convertvector(x, Ints); }

// `x` where the mask holds, and 0 elsewhere.
inline Floats where(Mask mask, Floats x) {
  return std::bit_cast<Floats>(mask & std::bit_cast<Ints>(x));
}

inline bool any(Mask mask) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
  return (halves[0] | halves[1]) != 0;
}

template <class Real>
Real larger(Real a, Real b) {
  return a < b ? b : a;
}

template <class Real>
Real smaller(Real a, Real b) {
  return b < a ? b : a;
}

// A NaN becomes `low`.
template <class Real>
Real clamped(Real x, Real low, Real high) {
  return smaller(larger(low, x), high);
}

// Turns one vector a lane, holding three values, into one vector a value, holding four lanes.
inline std::array<Floats, 3> transposed(const std::array<Floats, kLanes>& rows) {
  const Floats low01 = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
  const Floats low23 = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
  const Floats high01 = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
  const Floats high23 = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
  return {__builtin_shufflevector(low01, low23, 0, 1, 4, 5),
          __builtin_shufflevector(low01, low23, 2, 3, 6, 7),
          __builtin_shufflevector(high01, high23, 0, 1, 4, 5)};
}

}  // namespace lslab
