#include "labs/episodic/pictures/reasons_picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "formula/evaluator.h"
#include "formula/typesetting.h"
#include "labs/episodic/engine/vocabulary.h"
#include "report/formula_picture.h"
#include "report/tables.h"

namespace lslab {
namespace {

constexpr float kNameWidth = 50;
constexpr float kChanceRowHeight = 32;

Aim aim_of(const Frame& frame) { return frame.reasons.aim.value_or(Aim{}); }

void draw_verdicts(Canvas& canvas, Rect row, const Frame& frame, TaskActions actions) {
  const Palette& palette = canvas.palette();
  if (const auto& aim = frame.reasons.aim) {
    canvas.chip(row, aim->satisfied ? N_("Satisfied") : N_("Searching"),
                aim->satisfied ? palette.success : palette.reference);
  }
  const auto& q = frame.reasons.q;
  const auto best = std::ranges::max_element(q) - q.begin();
  if (q[frame.action] == q[best]) {
    canvas.chip(row, N_("Same as greedy: the highest Q"), palette.muted);
  } else {
    canvas.chip(row, tr("Not greedy: {} has the highest Q", tr(actions[best].name)),
                palette.warning);
  }
}

// Highlights the chosen action's row, and takes the name off the left of any row.
void start_row(Canvas& canvas, Rect& row, int action, const Frame& frame,
               const ReasonsPicture& picture) {
  const bool chosen = action == frame.action;
  const Color color = canvas.palette().agents.at(picture.agent).color;
  if (chosen) canvas.box(row.inset(-4, 0), color.faded(0.14F), 5);
  canvas.text(row.cut_left(kNameWidth), picture.task.actions[action].name, {12.5, chosen},
              canvas.palette().ink);
}

void draw_cells(Canvas& canvas, Rect row, std::span<const std::string> cells, Font font,
                Color color) {
  const float width = row.width() / static_cast<float>(cells.size());
  for (const std::string& cell : cells)
    canvas.text(row.cut_left(width), cell, font, color, Align::kRight);
}

std::string meaning_of(double reference, Pay pay) {
  if (pay.steps_for(reference)) return tr("goal in {}", as_steps(reference, pay));
  return std::string(tr(!pay.rewards_haste() && reference > pay.each_step
                            ? N_("no result will do")
                            : N_("any result will do")));
}

Gauge draw_gauge(Canvas& canvas, Rect area, const Frame& frame, const ReferenceTerms& terms,
                 const ReasonsPicture& picture) {
  const Palette& palette = canvas.palette();
  const Color color = palette.agents.at(picture.agent).color;
  const Rect flag_row = area.cut_top(20, 2);
  Rect caption = area.cut_bottom(15, 21);
  const Rect plot{area.left + kNameWidth, area.top, area.right - 10, area.bottom};
  const AspirationAxis rates(picture.task, picture.range.low, picture.range.high, plot.left,
                             plot.right);
  draw_x_ticks(canvas, plot, rates.ticks(44));

  const double reference = picture.dragged.value_or(aim_of(frame).reference);
  const float line = rates.pixel(reference);
  canvas.box({line, plot.top, area.right, plot.bottom}, palette.reference.faded(0.08F), 0);
  canvas.line({line, flag_row.bottom - 2}, {line, plot.bottom}, {palette.reference, 2});
  const std::string aim =
      "R_{c} = " + as_rate(reference) + ": " + meaning_of(reference, rates.pay());
  const float half = canvas.width(aim, {12, true}) / 2 + 9;
  const float centre = std::max(area.left + half, std::min(line, area.right - half));
  const Rect flag = Rect::around({centre, flag_row.centre().y}, 2 * half, flag_row.height());
  canvas.box(flag, palette.reference, 6);
  canvas.text(flag, aim, {12, true}, palette.panel, Align::kCentre);

  for (int action = 0; action < picture.task.action_count(); ++action) {
    Rect row = area.cut_top(plot.height() / static_cast<float>(picture.task.action_count()));
    start_row(canvas, row, action, frame, picture);
    const Point value{rates.pixel(terms.values[action]), row.centre().y};
    if (const auto rate = reward_per_step(frame.reasons.q[action], terms.tau[action])) {
      const Point plain{rates.pixel(*rate), value.y};
      canvas.line(plain, value, {color.faded(0.5F), 1.5});
      canvas.mark(plain, {static_cast<float>(rates.overshoot(*rate)), 0}, 6, palette.ink);
      canvas.mark(plain, {static_cast<float>(rates.overshoot(*rate)), 0}, 4.25, palette.panel);
    }
    canvas.mark(value, {static_cast<float>(rates.overshoot(terms.values[action])), 0}, 4.25, color);
  }

  canvas.ring(caption.cut_left(10, 4).centre(), 5, palette.ink);
  canvas.text(caption.cut_left(24, 6), "Q/τ", kSmall, palette.muted);
  canvas.disc(caption.cut_left(10, 4).centre(), 4.5, color);
  canvas.text(caption.cut_left(32, 6), "LSRL", kSmall, palette.muted);
  canvas.text(caption, N_("as steps to the goal: fewer is better"), kSmall, palette.muted,
              Align::kRight);
  return {{plot.left, flag_row.top, area.right, plot.bottom}, rates};
}

void draw_table(Canvas& canvas, Rect area, const Frame& frame, const ReferenceTerms& terms,
                const ReasonsPicture& picture) {
  const Palette& palette = canvas.palette();
  const float height = area.height() / static_cast<float>(picture.task.action_count() + 1);
  Rect header = area.cut_top(height);
  canvas.text(header.cut_left(kNameWidth), picture.action_name, kSmall, palette.muted);
  draw_cells(canvas, header, std::array<std::string, 4>{"Q", "τ", "Q/τ", "LSRL"}, kSmall,
             palette.muted);
  for (int action = 0; action < picture.task.action_count(); ++action) {
    Rect row = area.cut_top(height);
    start_row(canvas, row, action, frame, picture);
    if (action == terms.most || action == terms.least) {
      canvas.label({row.left - 4, row.centre().y}, action == terms.most ? "H" : "L", kSmall,
                   palette.muted, Align::kCentre);
    }
    const auto rate = reward_per_step(frame.reasons.q[action], terms.tau[action]);
    const std::array cells{as_number(frame.reasons.q[action]), as_number(terms.tau[action]),
                           rate ? as_rate(*rate) : N_("untried"), as_rate(terms.values[action])};
    draw_cells(canvas, row, cells, {12.5, action == frame.action}, palette.ink);
  }
}

void draw_equation(Canvas& canvas, Rect area, const Frame& frame, const ReferenceTerms& terms) {
  const auto bracketed = [](double x, const std::string& text) {
    return x < 0 ? "(" + text + ")" : text;
  };
  const std::string ground_tau = bracketed(terms.ground.tau, as_number(terms.ground.tau));
  const double reference = aim_of(frame).reference;
  const int k = frame.action;
  const bool unknown = terms.tau[k] + terms.ground.tau == 0;
  draw_formula(canvas, area,
               {.name = "LSRL",
                .symbols = {"Q + 2 R_{c} h(τ_{H}, τ_{L}) − h(Q_{H}, Q_{L})", "τ + h(τ_{H}, τ_{L})"},
                .source = N_("(eq. 17)"),
                .numbers = {fmt::format("{} + 2·{}·{} − {}", as_number(frame.reasons.q[k]),
                                        bracketed(reference, as_rate(reference)), ground_tau,
                                        bracketed(terms.ground.q, as_number(terms.ground.q))),
                            fmt::format("{} + {}", as_number(terms.tau[k]), ground_tau)},
                .result = unknown ? N_("is taken as R_{c}") : "= " + as_rate(terms.values[k])});
}

void draw_chances(Canvas& canvas, Rect area, const Frame& frame, const ReasonsPicture& picture) {
  const Palette& palette = canvas.palette();
  const auto& scores = frame.reasons.scores;
  Rect header = area.cut_top(24);
  canvas.text(header.cut_left(kNameWidth), picture.action_name, kSmall, palette.muted);
  canvas.text(header.cut_left(70, 20), "Q", kSmall, palette.muted, Align::kRight);
  if (scores)
    canvas.text(header.cut_left(50, 20), scores->name, kSmall, palette.muted, Align::kRight);
  canvas.text(header, N_("Chance of being chosen"), kSmall, palette.muted);
  for (int action = 0; action < picture.task.action_count(); ++action) {
    Rect row = area.cut_top(kChanceRowHeight);
    start_row(canvas, row, action, frame, picture);
    const Font font{12.5, action == frame.action};
    const double chance = std::round(frame.reasons.probabilities[action] * 1e6) / 1e6;
    canvas.text(row.cut_left(70, 20), as_number(frame.reasons.q[action]), font, palette.ink,
                Align::kRight);
    if (scores)
      canvas.text(row.cut_left(50, 20), as_number(scores->values[action]), font, palette.ink,
                  Align::kRight);
    canvas.text(row.cut_right(42, 4), percent(chance), font, palette.ink, Align::kRight);
    canvas.meter(row.inset(0, 11), chance, palette.agents.at(picture.agent).color);
  }
}

}  // namespace

Interval gauge_range(std::span<const Frame> frames, Pay pay) {
  std::vector<double> rates;
  double reference = pay.each_step;
  const std::size_t stride = 1 + frames.size() / 500;
  for (std::size_t i = 0; i < frames.size(); i += stride) {
    const Reasons& reasons = frames[i].reasons;
    for (int action = 0; reasons.terms && action < reasons.q.size(); ++action) {
      reference = aim_of(frames[i]).lasting;
      rates.push_back(reasons.terms->values[action]);
      rates.push_back(
          reward_per_step(reasons.q[action], reasons.terms->tau[action]).value_or(reference));
    }
  }
  std::erase_if(rates, [](double rate) { return !std::isfinite(rate); });
  if (rates.empty()) return {reference, reference};
  // The last steps before the goal have huge rates; they go to the edge rather than set the scale.
  std::ranges::sort(rates);
  const std::size_t outliers = rates.size() / 10;
  return {std::min(reference, rates[outliers]),
          std::max(reference, rates[rates.size() - 1 - outliers])};
}

float chances_height(const Task& task) {
  return 64 + kChanceRowHeight * static_cast<float>(task.action_count());
}

void draw_typed_working(Canvas& canvas, Rect area, const Frame& frame, const Values& values) {
  const std::vector<double>& numbers = frame.reasons.named.numbers;
  if (numbers.empty()) return;  // the replay still shows the agent that it was made from
  const Expression expression = expression_of(values, kActionValue);
  const double value = evaluate(expression, numbers);
  Formula formula = worked_out(expression, numbers);
  formula.name = N_("Value");
  formula.result = std::isfinite(value) ? "= " + as_number(value) : N_("is taken as R_{c}");
  draw_formula(canvas, area.cut_top(std::min(area.height(), 84.F)), formula);
}

std::optional<Gauge> draw_reasons(Canvas& canvas, Rect area, const Frame& frame,
                                  const ReasonsPicture& picture) {
  const Palette& palette = canvas.palette();
  const float table_height = 16.5F * static_cast<float>(picture.task.action_count() + 1);
  const float air = std::clamp((area.height() - 230 - table_height) / 8, 0.F, 10.F);
  draw_verdicts(canvas, area.cut_top(22, 3 + air / 2), frame, picture.task.actions);
  if (!frame.reasons.terms) {
    draw_chances(canvas, area, frame, picture);
    return std::nullopt;
  }
  const ReferenceTerms& terms = *frame.reasons.terms;
  if (air > 0) {
    canvas.text(area.cut_top(16, 3 + air / 2),
                aim_of(frame).satisfied ? N_("Some action's reward per step, Q/τ, reaches R_{c}.")
                                        : N_("No action's reward per step, Q/τ, reaches R_{c}."),
                {12}, palette.muted);
  }
  draw_equation(canvas, area.cut_bottom(76 + air, 2 + air), frame, terms);
  draw_table(canvas, area.cut_bottom(table_height + air, 2 + air), frame, terms, picture);
  return draw_gauge(canvas, area, frame, terms, picture);
}

}  // namespace lslab
