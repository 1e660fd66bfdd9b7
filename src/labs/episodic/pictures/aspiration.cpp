#include "labs/episodic/pictures/aspiration.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/engine/reference.h"

namespace lslab {

std::string as_steps(double rate, Pay pay) {
  const auto steps = pay.steps_for(rate);
  if (!steps) return std::string(tr("never"));
  if (*steps < 1) return std::string(tr("under 1 step"));
  return *steps < 9.95 ? tr("{:.2g} steps", *steps) : counted(std::llround(*steps), "step");
}

std::string as_rate(double rate) {
  if (!(std::abs(rate) < 10)) return as_number(rate);
  return with_decimals(rate, 5);
}

std::string as_reward(double reward) {
  return (reward < 0 ? "−" : "") + as_count(std::abs(reward));
}

std::string as_number(double x) {
  if (!std::isfinite(x)) return with_decimals(std::nullopt, 0);
  const double size = std::abs(x);
  if (size < 5e-6) return "0";
  if (size >= 1e6) return fmt::format("{}{:.1e}", x < 0 ? "−" : "", size);
  const int decimals = std::clamp(4 - static_cast<int>(std::floor(std::log10(size))), 0, 5);
  return with_decimals(x, decimals);
}

AspirationAxis::AspirationAxis(const Task& task, double low, double high, float start, float end)
    : pay_(task.pay),
      max_steps_(task.max_steps),
      gain_(max_steps_ / (pay_.rewards_haste() ? pay_.goal_bonus() : 1)) {
  const double margin = 0.02 + 0.07 * (position(high) - position(low));
  axis_ = {position(low) - margin, position(high) + margin, start, end};
}

double AspirationAxis::position(double rate) const {
  return std::asinh((rate - pay_.each_step) * gain_);
}

float AspirationAxis::pixel(double rate) const { return axis_.clamped_pixel(position(rate)); }

int AspirationAxis::overshoot(double rate) const {
  return int{position(rate) > axis_.high} - int{position(rate) < axis_.low};
}

double AspirationAxis::rate(float pixel) const {
  constexpr double kSnapToNever = 0.1;
  const double at = axis_.value(pixel);
  if (std::abs(at) < kSnapToNever) return pay_.each_step;
  const double excess = std::sinh(at) / gain_;
  const double scale = std::pow(10, std::max(1.0, 1 - std::floor(std::log10(std::abs(excess)))));
  const Range allowed = kReference.range.value_or(Range{});
  return std::clamp(std::round((excess + pay_.each_step) * scale) / scale, allowed.min,
                    allowed.max);
}

Ticks AspirationAxis::ticks(float spacing) const {
  Ticks ticks;
  const auto offer = [&](double rate, const std::string& label, float room = 1) {
    if (position(rate) < axis_.low || position(rate) > axis_.high) return;
    add_if_clear(ticks, {pixel(rate), label}, spacing * room);
  };
  offer(pay_.each_step, N_("never"));
  // The roundest numbers get first claim to the room.
  for (const int tenths : {10, 50, 20, 30, 70, 40, 15, 60, 80, 25, 12, 90}) {
    for (int steps = tenths; steps <= 5 * max_steps_ * 10; steps *= 10) {
      const bool roundest = 100 % tenths == 0 && tenths != 25;
      if (steps % 10 == 0)
        offer(pay_.rate(steps / 10.0), with_commas(steps / 10), roundest ? 1 : 1.6F);
    }
  }

  if (ticks.size() > 1) return ticks;
  // A scale this narrow falls between the round numbers.
  for (const float part : {0.1F, 0.5F, 0.9F}) {
    const double steps = std::round(max_steps_ / std::sinh(std::lerp(axis_.low, axis_.high, part)));
    if (steps >= 1 && pay_.steps_for(pay_.rate(steps)))
      offer(pay_.rate(steps), with_commas(std::llround(steps)));
  }
  return ticks;
}

}  // namespace lslab
