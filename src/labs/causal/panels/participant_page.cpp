#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/causal/panels/pages.h"
#include "labs/causal/pictures/case_icons.h"
#include "labs/causal/pictures/fit_picture.h"
#include "labs/causal/pictures/words.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void start(Ui& ui, CausalScene& scene) {
  scene.take_part(ui.app.experiment().values.number(kSeed));
}

bool main_button(Ui& ui, const std::string& id, Rect& column, std::string_view label,
                 bool on = true) {
  return button(ui, id, Rect::around(column.cut_top(44, 4).centre(), 190, 44),
                {.label = label, .on = on})
      .clicked;
}

// The four kinds of trial, two abreast, with the latest picked out.
void draw_key(Ui& ui, Rect& column, const Story& story, int latest) {
  Rect row;
  const float width = std::min(column.width() / 2, 200.F);
  for (int cell = 0; cell < std::ssize(kCells); ++cell) {
    if (has_effect(cell)) row = column.cut_top(48).inset(column.width() / 2 - width, 0);
    Rect entry = row.cut_left(width).inset(2, 1);
    if (cell == latest) ui.canvas.frame(entry, {ui.palette().ink, 1.5}, 9);
    entry = entry.inset(5, 5);
    draw_case(ui.canvas, entry.cut_left(entry.height(), 8), story, cell);
    ui.canvas.text(entry.cut_top(18), story.cause.at(has_cause(cell) ? 0 : 1), kBody,
                   has_cause(cell) ? ui.palette().reference : ui.palette().ink);
    ui.canvas.text(entry, story.effect.at(has_effect(cell) ? 0 : 1), kBody, ui.palette().ink);
  }
  column.cut_top(14);
}

void introduction(Ui& ui, CausalScene& scene, Rect& column, const Story& story) {
  ui.canvas.text(column.cut_top(32, 2), N_("Which model judges as you do?"), {18, true},
                 ui.palette().ink, Align::kCentre);
  column.cut_top(
      ui.canvas.paragraph(column,
                          tr("{} You will see {} separate tests of that question, of {} "
                             "trials each. After each, say how "
                             "strong the cause seems to you. There is no right answer. It "
                             "takes about two minutes, "
                             "and nothing leaves this tab.",
                             tr(story.question), Participant::kProblems, Participant::kTrials),
                          {14}, ui.palette().ink, Align::kCentre),
      14);
  draw_key(ui, column, story, -1);
  if (main_button(ui, "participant/start", column, N_("Start"))) start(ui, scene);
}

void draw_trials(Ui& ui, Rect& column, const Story& story, std::span<const int> trials, int rows) {
  const int across = Participant::kTrials / rows;
  const float size = std::min(column.width() / across, 84.F);
  Rect row;
  for (int trial = 0; trial < Participant::kTrials; ++trial) {
    if (trial % across == 0)
      row = column.cut_top(size).inset((column.width() - across * size) / 2, 0);
    const Rect tile = row.cut_left(size).inset(3, 3);
    if (trial < std::ssize(trials)) {
      draw_case(ui.canvas, tile, story, trials[trial]);
    } else {
      ui.canvas.frame(tile, {ui.palette().rule}, 0.2F * tile.width());
    }
  }
  column.cut_top(10);
}

void rating_controls(Ui& ui, Rect& column, Participant& participant) {
  const Palette& palette = ui.palette();
  auto& rating = participant.pending_rating;
  Rect scale = column.cut_top(84, 6).inset(std::max(0.F, (column.width() - 480) / 2), 0);
  if (participant.watching()) {
    ui.canvas.text(scale, N_("Watch…"), {14}, palette.muted, Align::kCentre);
    if (main_button(ui, "participant/skip", column, N_("Show them all now"), false))
      participant.show_all_trials();
    return;
  }
  ui.canvas.text(
      scale.cut_top(24),
      rating ? tr("Your rating: {}", *rating) : N_("How strongly? Click the line to rate it."),
      {14, true}, palette.ink, Align::kCentre);
  const auto position = rating ? std::optional(*rating / 100) : std::nullopt;
  if (const auto moved =
          slider(ui, "participant/rating", scale.cut_top(44), position, palette.reference,
                 Scale{N_("Rating"), rating ? to_text(*rating) : ""}))
    rating = std::round(100 * *moved);
  ui.canvas.text(scale, N_("0: not at all"), {12}, palette.muted);
  ui.canvas.text(scale, N_("100: very strongly"), {12}, palette.muted, Align::kRight);
  const bool last = participant.problem() + 1 == Participant::kProblems;
  if (!rating) {
    column.cut_top(48);
  } else if (main_button(ui, "participant/next", column,
                         last ? N_("See which model fits") : N_("Next test"))) {
    participant.rate(*rating);
  }
}

void problem(Ui& ui, Rect& column, const Story& story, Participant& participant) {
  const auto trials = participant.trials_shown();
  ui.canvas.text(column.cut_top(20),
                 tr("Test {} of {}", participant.problem() + 1, Participant::kProblems), kBody,
                 ui.palette().muted, Align::kCentre);
  ui.canvas.text(column.cut_top(30, 8), story.question, {18, true}, ui.palette().ink,
                 Align::kCentre);
  ui.chart(Rect(column).cut_top(60), [&] { return describe_trials(story, trials); });
  // On a phone held sideways, the trials and the scale must fit on the screen together.
  const bool low = ImGui::GetIO().DisplaySize.y < 420 && column.width() >= 520;
  const bool key_last = low && !participant.watching();
  const int latest = participant.watching() && !trials.empty() ? trials.back() : -1;
  draw_trials(ui, column, story, trials, low ? 1 : 2);
  if (!key_last) draw_key(ui, column, story, latest);
  rating_controls(ui, column, participant);
  if (key_last) draw_key(ui, column, story, latest);
}

std::string finding(const StudyFit& fit) {
  if (const auto closest = fit.closest()) {
    return tr("Your ratings are closest to: {}, with r² = {}.",
              tr(built_in_models()->at(*closest).title),
              with_decimals(fit.models.at(*closest).partial_r2(), 2));
  }
  return fit.models[0].line ? N_("No model follows your ratings better than chance could.")
                            : N_("You gave every test the same rating, so no model can be fitted.");
}

void result(Ui& ui, CausalScene& scene, Rect& column, const StudyFit& fit,
            const std::string& code) {
  column.cut_top(ui.canvas.paragraph(column, finding(fit), {18, true}, ui.palette().ink), 4);
  column.cut_top(
      ui.canvas.paragraph(column,
                          N_("r² is how much of the variation in your ratings a model accounts "
                             "for: 1 is all of it. Eight ratings are few, so a small lead may be "
                             "luck. LS, the dual-factor heuristic and pARIs are much alike, even "
                             "on these tests, which were chosen to set the models apart."),
                          {12.5}, ui.palette().muted),
      10);
  class_code_row(ui, column, code);
  const Rect plots = column.cut_top(fits_height(fit, column.width()), 8);
  ui.chart(plots, [&] { return describe_fits(fit); });
  draw_fits(ui.canvas, plots, fit, ui.resting_pointer());
  if (main_button(ui, "participant/again", column, N_("Take part again"), false)) start(ui, scene);
}

}  // namespace

float participant_page(Ui& ui, CausalScene& scene, Rect page) {
  auto& participant = scene.participant;
  const float widest = participant && participant->fit() ? 900 : 680;
  return growing_card(ui, "participant", page.inset(std::max(0.F, (page.width() - widest) / 2), 0),
                      [&](Rect& column) {
                        column.cut_top(6);
                        if (!participant) return introduction(ui, scene, column, story_of(ui.app));
                        if (participant->fit())
                          return result(ui, scene, column, *participant->fit(),
                                        participant->code().text());
                        problem(ui, column, story_of(ui.app), *participant);
                      });
}

}  // namespace lslab
