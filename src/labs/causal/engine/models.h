// Models of how strongly people take a cause C to bring about an effect E.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/language.h"
#include "models/ls.h"

namespace lslab {

struct Table {
  double a = 0;  // cause and effect
  double b = 0;  // cause alone
  double c = 0;  // effect alone
  double d = 0;  // neither

  bool operator==(const Table&) const = default;

  // The table in which "if C then E" reads "if E then C".
  [[nodiscard]] Table converse() const { return {a, c, b, d}; }
  // And "if not C then not E".
  [[nodiscard]] Table inverse() const { return {d, c, b, a}; }
  // And "if C then not E": to prevent the effect is to cause its absence.
  [[nodiscard]] Table opposite() const { return {b, a, d, c}; }
};

// What people rated: how strongly the cause brings the effect about, how strongly it prevents it,
// or either, on one scale that is negative for prevention.
enum class Direction : std::uint8_t { kGenerative, kPreventive, kBoth };

inline constexpr std::array kCells{&Table::a, &Table::b, &Table::c, &Table::d};
constexpr double kLargestCount = 1e9;

// A model may be undefined for a table.
using Judgement = std::optional<double>;

inline Judgement ratio(double part, double whole) {
  return whole > 0 ? Judgement(part / whole) : std::nullopt;
}

inline Judgement loosely_symmetric(const Table& t) { return ls(t.a, t.b, t.c, t.d); }
inline Judgement conditional(const Table& t) { return ratio(t.a, t.a + t.b); }
inline Judgement biconditional(const Table& t) { return ratio(t.a + t.d, t.a + t.b + t.c + t.d); }
inline Judgement paris(const Table& t) { return ratio(t.a, t.a + t.b + t.c); }

inline Judgement dual_factor(const Table& t) {
  return t.a == 0 ? 0 : std::sqrt(t.a / (t.a + t.b) * (t.a / (t.a + t.c)));
}

inline Judgement delta_p(const Table& t) {
  const Judgement with = conditional(t);
  const Judgement without = ratio(t.c, t.c + t.d);
  return with && without ? Judgement(*with - *without) : std::nullopt;
}

// Where the effect always occurs, the cause has no room to show its power, which is 0/0.
inline Judgement causal_power(const Table& t) {
  const Judgement change = delta_p(t);
  if (!change) return std::nullopt;
  const double base_rate = t.c / (t.c + t.d);
  return ratio(*change, *change < 0 ? base_rate : 1 - base_rate);
}

// The table with the same rates in each row, in which the cause is present in `share` of the cases.
// Both rows must have cases.
inline Table with_share_of_cause(const Table& t, double share) {
  const double total = t.a + t.b + t.c + t.d;
  const auto with = [&](double count) { return count / (t.a + t.b) * share * total; };
  const auto without = [&](double count) { return count / (t.c + t.d) * (1 - share) * total; };
  return {with(t.a), with(t.b), without(t.c), without(t.d)};
}

}  // namespace lslab
