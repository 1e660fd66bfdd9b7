#include "labs/causal/engine/bayes_models.h"

#include <algorithm>

#include "core/exp_log.h"
#include "core/statistics.h"

namespace lslab {
namespace {

// The cases of one row, or of both, whose chance of the effect is p.
struct Cases {
  double effects;
  double others;

  [[nodiscard]] double rate() const { return ratio(effects, effects + others).value_or(0.5); }

  // How far from its peak at p the likelihood still matters.
  [[nodiscard]] double reach(double p) const {
    const double count = effects + others + 1;
    return 6 * std::sqrt(p * (1 - p) / count) + 18 / count;
  }

  template <class Real>
  [[nodiscard]] Real log_likelihood(Real p) const {
    const Real least = Real{} + 1e-300;
    return effects * natural_log(larger(p, least)) + others * natural_log(larger(1 - p, least));
  }

  // Where it matters, from `low` up.
  [[nodiscard]] Interval above(double low) const {
    const double peak = std::max(rate(), low);
    const double fall = peak > rate() ? others / (1 - peak) - effects / peak : 0;
    const double further = fall > 0 ? std::min(reach(peak), 18 / fall) : reach(peak);
    return {std::max(low, peak - reach(peak)), std::min(1.0, peak + further)};
  }
};

// Gauss's rule of three points, on each of so many equal parts.
struct Nodes {
  Interval range;
  int count;

  [[nodiscard]] double part() const { return 3 * (range.high - range.low) / count; }
  [[nodiscard]] double place(int i) const {
    const int whole_parts = i / 3;
    return range.low + part() * (whole_parts + 0.5 + (i % 3 - 1) * 0.3872983346207417);
  }
  [[nodiscard]] double weight(int i) const { return part() * (i % 3 == 1 ? 8 : 5) / 18; }
};

enum class Prior : std::uint8_t { kUniform, kSparseGenerative, kSparsePreventive };

// Lu and others' eq. 10 and 11, with their alpha of 5. A preventive cause is the generative one of
// the opposite table, whose background is 1 - w0.
Doubles density(Prior prior, double w0, Doubles w1) {
  constexpr double kAlpha = 5;
  if (prior == Prior::kUniform) return Doubles{} + 1;
  const double beside_weak_cause = prior == Prior::kSparseGenerative ? 1 - w0 : w0;
  return exponential(-kAlpha * (w0 + 1 - w1)) + exponential(-kAlpha * (beside_weak_cause + w1));
}

struct Posterior {
  double log_evidence;
  double strength;
};

// Over p0 = w0 and p1 = w0 + w1 - w0 w1, in which the likelihood is a product, and p1 is above p0.
Posterior with_link(const Table& t, Prior prior) {
  const Cases with{t.a, t.b};
  const Cases without{t.c, t.d};
  const Cases all{t.a + t.c, t.b + t.d};
  const bool in_order = without.rate() <= with.rate();
  const double peak0 = in_order ? without.rate() : all.rate();
  const double peak1 = in_order ? with.rate() : all.rate();
  const double peak = without.log_likelihood(peak0) + with.log_likelihood(peak1);
  const bool both_hold = peak0 - all.reach(peak0) >= with.rate();
  const Nodes outer{{std::max(0.0, peak0 - (both_hold ? all : without).reach(peak0)),
                     std::min({1.0, peak0 + without.reach(peak0), peak1 + with.reach(peak1)})},
                    48};
  double mass = 0;
  double strength = 0;
  for (int i = 0; i < outer.count; ++i) {
    const double p0 = outer.place(i);
    const double of_p0 = without.log_likelihood(p0) - peak;
    const Nodes inner{with.above(p0), 24};
    for (int first = 0; first < inner.count; first += kLanes) {
      Doubles p1{};
      for (int lane = 0; lane < kLanes; ++lane) p1[lane] = inner.place(first + lane);
      const Doubles w1 = (p1 - p0) / (1 - p0);
      const Doubles height = exponential(of_p0 + with.log_likelihood(p1)) * density(prior, p0, w1);
      for (int lane = 0; lane < kLanes; ++lane) {
        const double piece = height[lane] * outer.weight(i) * inner.weight(first + lane) / (1 - p0);
        mass += piece;
        strength += piece * w1[lane];
      }
    }
  }
  return {peak + natural_log(mass), strength / mass};
}

double log_evidence_without_link(const Table& t) {
  const Cases all{t.a + t.c, t.b + t.d};
  const double peak = all.log_likelihood(all.rate());
  const Nodes nodes{all.above(0), 48};
  double mass = 0;
  for (int i = 0; i < nodes.count; ++i)
    mass += nodes.weight(i) * exponential(all.log_likelihood(nodes.place(i)) - peak);
  return peak + natural_log(mass);
}

Judgement if_finite(double x) { return std::isfinite(x) ? Judgement(x) : std::nullopt; }

}  // namespace

Judgement causal_support(const Table& table, Direction direction) {
  const Table asked = direction == Direction::kPreventive ? table.opposite() : table;
  const double rival = direction == Direction::kBoth
                           ? with_link(table.opposite(), Prior::kUniform).log_evidence
                           : log_evidence_without_link(table);
  return if_finite(with_link(asked, Prior::kUniform).log_evidence - rival);
}

Judgement ss_power(const Table& table, Direction direction) {
  const auto causing = [&] { return with_link(table, Prior::kSparseGenerative); };
  const auto preventing = [&] { return with_link(table.opposite(), Prior::kSparsePreventive); };
  if (direction != Direction::kBoth)
    return if_finite((direction == Direction::kPreventive ? preventing() : causing()).strength);
  const Posterior up = causing();
  const Posterior down = preventing();
  const double chance_of_up = 1 / (1 + exponential(down.log_evidence - up.log_evidence));
  return if_finite(chance_of_up * up.strength - (1 - chance_of_up) * down.strength);
}

}  // namespace lslab
