#include <algorithm>
#include <ranges>

#include "core/text.h"
#include "labs/bandit/choices/pictures/charts.h"
#include "labs/bandit/choices/pictures/words.h"
#include "report/axis.h"

namespace lslab::choices {
namespace {

constexpr float kSpreadHeight = 72;
constexpr float kReferenceHeight = 128;

void draw_spread(Canvas& canvas, Rect area, const Analysis& analysis, Focus focus, int place) {
  constexpr int kBins = 20;
  const Palette& palette = canvas.palette();
  const ChoiceModel& model = analysis.method.models[focus.model];
  const FreeParameter& parameter = model.parameters[place];
  const Spread spread = spread_of(analysis, focus.model, place);
  Rect title = area.cut_top(17, 2);
  canvas.text(
      title.cut_left(std::min(canvas.width(parameter.title, kStrong), title.width() / 2), 8),
      parameter.title, kStrong, palette.ink);
  std::string note = tr("median {}", with_decimals(spread.median, 2));
  if (spread.on_bound > 0) note += tr(", {} on a bound", with_commas(spread.on_bound));
  canvas.text(title, note, kSmall, spread.on_bound > 0 ? palette.warning : palette.muted,
              Align::kRight);

  // Those on a bound have bars of their own, beyond the ends.
  const Rect plot{area.left, area.top, area.right, area.bottom - kAxisHeight};
  const float width = plot.width() / (kBins + 2);
  const auto [low, high] = parameter.bounds;
  const Axis axis{low, high, plot.left + width, plot.right - width};
  std::array<int, kBins + 2> counts{};
  for (const double value : spread.values)
    ++counts.at(value == low ? 0 : 1 + static_cast<int>(kBins * ((value - low) / (high - low))));
  draw_x_ticks(canvas, plot, decimal_ticks(axis, 44));
  const float room = plot.height() - (place == model.reference ? 15.F : 0.F);
  for (int bin = 0; bin < kBins + 2; ++bin) {
    const float left = plot.left + width * static_cast<float>(bin);
    const float height =
        room * static_cast<float>(counts.at(bin)) / static_cast<float>(std::ranges::max(counts));
    if (counts.at(bin) > 0)
      canvas.box({left + 1, plot.bottom - std::max(height, 1.5F), left + width - 1, plot.bottom},
                 bin % (kBins + 1) == 0 ? palette.muted.faded(0.6F) : look_of(canvas, model).color,
                 1);
  }
  if (place == model.reference) {
    canvas.line({axis.pixel(0.5), plot.top}, {axis.pixel(0.5), plot.bottom},
                {palette.reference, 1.5});
    canvas.label({axis.pixel(0.5) + 4, plot.top + 6}, N_("LS's R"), kSmall, palette.reference);
  }
  const float own = axis.pixel(spread.values[focus.person]);
  canvas.triangle({own, plot.bottom - 1}, {own + 4.5F, plot.bottom + 6},
                  {own - 4.5F, plot.bottom + 6}, palette.ink);
}

}  // namespace

int trials_shown(float width) { return width > 560 ? 100 : 50; }

void draw_person(Canvas& canvas, Rect area, const Analysis& analysis, Focus focus) {
  const Palette& palette = canvas.palette();
  const Person& person = analysis.choices->people[focus.person];
  const ChoiceModel& model = analysis.method.models[focus.model];
  const int first = focus.first_trial;
  const int end =
      std::min(first + trials_shown(area.width()), static_cast<int>(person.trials.size()));
  const char* const key =
      N_("A dot is a choice: green if it won. The bars are the model's chance of each arm. A line "
         "starts a block or context.");
  canvas.paragraph(area.cut_bottom(canvas.paragraph_height(key, kSmall, area.width())), key, kSmall,
                   palette.muted);
  const Rect plot{area.left + kTickLabelWidth, area.top, area.right - 4, area.bottom - kAxisHeight};
  const Axis x{first + 0.5, end + 0.5, plot.left, plot.right};
  draw_period_axis(canvas, {plot.left, plot.bottom, plot.right, plot.bottom}, x, N_("trial"));
  const float lane = plot.height() / static_cast<float>(person.arms);
  const float gap = std::min(8.F, lane / 5);
  for (int arm = 0; arm < person.arms; ++arm) {
    const float top = plot.top + lane * static_cast<float>(arm);
    canvas.box({plot.left, top, plot.right, top + lane - gap}, palette.control, 0);
    if (lane >= 12)
      canvas.text({area.left, top, plot.left - 6, top + lane - gap},
                  analysis.choices->arm_name(arm), {.size = 12, .literal = true}, palette.ink,
                  Align::kRight);
  }
  // A memory owes nothing to those before it.
  const int start = first - person.trials[first].place;
  const Person part{.arms = person.arms,
                    .trials = {person.trials.begin() + start, person.trials.begin() + end}};
  follow(part, model, analysis.fits[focus.person].models.at(focus.model).parameters,
         [&](std::size_t place, std::span<const double> chances, double /*log_chance*/) {
           const int t = start + static_cast<int>(place);
           if (t < first) return;
           const Trial& trial = person.trials[t];
           const float left = x.pixel(t + 0.5);
           const float right = x.pixel(t + 1.5);
           for (int arm = 0; arm < person.arms; ++arm) {
             const float bottom = plot.top + lane * static_cast<float>(arm + 1) - gap;
             canvas.box({left, bottom - (lane - gap) * static_cast<float>(chances[arm]),
                         right - 0.5F, bottom},
                        look_of(canvas, model).color.faded(0.3F), 0);
           }
           if (trial.place == 0 && t > first)
             canvas.line({left, plot.top}, {left, plot.bottom}, {palette.ink});
           const bool won = analysis.choices->design.is_win(trial.reward);
           const Point centre{(left + right) / 2,
                              plot.top + lane * static_cast<float>(trial.arm) + (lane - gap) / 2};
           const float radius = std::min(4.5F, 0.48F * (right - left));
           canvas.disc(centre, won ? radius : 0.6F * radius, won ? palette.success : palette.muted);
         });
}

float spreads_height(const Analysis& analysis, int model) {
  return kSpreadHeight * static_cast<float>(analysis.method.free_in(model).size()) +
         (analysis.method.models[model].reference < 0 ? 0 : kReferenceHeight - kSpreadHeight);
}

void draw_spreads(Canvas& canvas, Rect area, const Analysis& analysis, Focus focus) {
  const std::vector<int> places = analysis.method.free_in(focus.model);
  for (const int place : std::views::reverse(places)) {
    const bool is_reference = place == analysis.method.models[focus.model].reference;
    draw_spread(canvas, area.cut_top(is_reference ? kReferenceHeight : kSpreadHeight), analysis,
                focus, place);
  }
}

}  // namespace lslab::choices
