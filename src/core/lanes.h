// Independent runs travel side by side in the lanes of one vector. These are the compiler's own
// vector types, so one source becomes SSE, AVX2, NEON or WebAssembly SIMD. Only operations that
// IEEE 754 defines exactly are used, which gives the same bits everywhere.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace lslab {

#ifdef __AVX2__
constexpr int kLanes = 8;
#else
constexpr int kLanes = 4;
#endif

using Floats = float __attribute__((vector_size(4 * kLanes)));
using Doubles = double __attribute__((vector_size(8 * kLanes)));
using Ints = std::int32_t __attribute__((vector_size(4 * kLanes)));
using Words = std::uint32_t __attribute__((vector_size(4 * kLanes)));
// What a comparison gives: all ones in a lane where it holds. `mask ? a : b` selects by lane.
using Mask = Ints;

// A vector with `of(lane)` in each lane.
template <class Vector = Floats, class Of>
[[gnu::always_inline]] constexpr Vector by_lane(Of of) {
  return [&]<int... Lane>(std::integer_sequence<int, Lane...>) {
    return Vector{of(Lane)...};
  }(std::make_integer_sequence<int, kLanes>());
}

constexpr Ints lane_numbers() {
  return by_lane<Ints>([](int lane) { return lane; });
}

constexpr Floats splat(float x) {
  return by_lane([x](int) { return x; });
}

// `x` in every lane, or `x` itself where the same formula is used on one double.
template <class Real = Floats>
constexpr Real uniformly(double x) {
  if constexpr (std::is_same_v<Real, Floats>) {
    return splat(static_cast<float>(x));
  } else {
    return x;
  }
}

inline Floats to_floats(Ints x) { return __builtin_convertvector(x, Floats); }

inline Doubles to_doubles(Floats x) { return __builtin_convertvector(x, Doubles); }
inline Ints truncated(Floats x) { return __builtin_convertvector(x, Ints); }

// `x` where the mask holds, and 0 elsewhere.
inline Floats where(Mask mask, Floats x) {
  return std::bit_cast<Floats>(mask & std::bit_cast<Ints>(x));
}

inline bool any(Mask mask) {
  std::uint64_t all = 0;
  for (const auto pair : std::bit_cast<std::array<std::uint64_t, kLanes / 2>>(mask)) all |= pair;
  return all != 0;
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

}  // namespace lslab
