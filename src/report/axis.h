#pragma once

#include <algorithm>
#include <cmath>

#include <cstdint>
#include <string>
#include <vector>

#include "core/statistics.h"
#include "report/canvas.h"

namespace lslab {

// Maps values from `low` to `high` onto pixels from `start` to `end`.
struct Axis {
  double low = 0;
  double high = 1;
  float start = 0;
  float end = 1;
  bool logarithmic = false;

  // `pixel` as a function, for the many points of a curve.
  [[nodiscard]] auto placer() const {
    return [*this, span = logarithmic ? std::log(high / low) : high - low](double value) {
      const double along = logarithmic ? std::log(std::max(value, low / 2) / low) : value - low;
      return start + static_cast<float>(along / span) * (end - start);
    };
  }
  [[nodiscard]] float pixel(double value) const;
  [[nodiscard]] float clamped_pixel(double value) const;
  [[nodiscard]] double value(float pixel) const;  // within the axis
  // The linear range that puts two values at two pixels, as far as `limits` allow.
  [[nodiscard]] Interval through(Interval values, Interval pixels, Interval limits) const;
};

struct Tick {
  float pixel;
  std::string label;
};
using Ticks = std::vector<Tick>;

// The next of 1, 2, 5, 10, 20, 50 and so on.
std::int64_t next_round_number(std::int64_t number);
// Round whole numbers, at least `spacing` pixels apart.
Ticks whole_ticks(const Axis& axis, float spacing);
// Round numbers on a linear axis of any size, or round per cents.
Ticks decimal_ticks(const Axis& axis, float spacing, bool per_cent = false);
// Adds a tick unless it is within `spacing` of one already there.
void add_if_clear(Ticks& ticks, Tick tick, float spacing);

// The same along x, unless their labels would touch.
void add_if_fits(const Canvas& canvas, Ticks& ticks, Tick tick);

// Labels outside the plot's bottom or left edge, with grid lines across it.
void draw_x_ticks(Canvas& canvas, Rect plot, const Ticks& ticks);
void draw_y_ticks(Canvas& canvas, Rect plot, const Ticks& ticks);

// The room that labels need below a plot and on its left.
constexpr float kAxisHeight = 23;
constexpr float kTickLabelWidth = 50;

// Periods are episodes or pulls, and are numbered from 1.
Axis all_periods(Rect plot, int periods);
// Their axis along the bottom of `plot`, with its name.
void draw_period_axis(Canvas& canvas, Rect plot, const Axis& periods, std::string_view period);
// Where the stage is on such an axis.
void draw_period_marker(Canvas& canvas, Rect plot, const Axis& periods, int period);

struct ReadoutRow {
  std::string name;
  std::string value;
  int agent = -1;  // whose swatch goes in front, if any
};
// A floating box of rows beside `x`, at the top of `bounds`.
void draw_rows_beside(Canvas& canvas, Rect bounds, float x, const std::vector<ReadoutRow>& rows);
// The same, with a line at `x`.
void draw_readout(Canvas& canvas, Rect bounds, float x, const std::vector<ReadoutRow>& rows);

}  // namespace lslab
