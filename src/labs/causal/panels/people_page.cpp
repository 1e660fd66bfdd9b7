#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/language.h"
#include "core/text.h"
#include "labs/causal/panels/pages.h"
#include "labs/causal/pictures/fit_picture.h"
#include "labs/causal/pictures/fit_table.h"
#include "labs/causal/pictures/words.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr int kStudiesAPage = 6;

void sources(Ui& ui, Rect row, CausalScene& scene) {
  constexpr std::array kSources{Option{"published", N_("Published")}, Option{"own", N_("Yours")}};
  if (button_at_right(ui, "data", row, {.label = N_("Use your own data"), .on = !scene.has_own()}))
    ui.ask_for_data();
  if (scene.showing_own() && button_at_right(ui, "columns", row, {.label = N_("Columns")}))
    ui.ask_for_data(true);
  if (!scene.has_own()) return lead_heading(ui, row, N_("Published ratings"));
  if (const auto picked = segmented(ui, "source", row.cut_left(std::min(170.F, row.width())),
                                    {N_("Ratings"), kSources, scene.showing_own() ? 1 : 0})) {
    scene.choose_own(picked == 1);
  }
}

// Whether its r² cannot simply be set beside the others.
bool is_suspect(const StudyFit& fit, const ModelFit& model) {
  return model.line && (model.r().value_or(-1) < 0 || !fit.has_enough_tables());
}

void study_row(Ui& ui, Rect area, CausalScene& scene, int index) {
  const Palette& palette = ui.palette();
  const StudyFit& fit = scene.studies()[index];
  const Touch touch = ui.press(fmt::format("study/{}", index + 1), area.inset(-6, 0),
                               {.role = Role::kToggle, .on = index == scene.study});
  if (touch.clicked) scene.study = index;
  if (index == scene.study || touch.hovered) {
    ui.canvas.frame(area.inset(-6, 0),
                    {index == scene.study ? palette.reference : palette.rule, 1.5}, 8);
  }
  area = area.inset(0, 6);
  Rect name = area.cut_top(20, 2);
  const std::string rows = counted(std::ssize(fit.study.ratings), "table");
  ui.canvas.text(name.cut_right(ui.canvas.width(rows, kSmall), 6), rows, kSmall, palette.muted);
  ui.canvas.text(name, fit.study.title(),
                 {.size = 13, .bold = index == scene.study, .literal = true}, palette.ink);
  const float width = area.width() / static_cast<float>(fit.models.size());
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    const ModelFit& of_model = fit.models.at(model);
    const Rect cell = area.cut_left(width);
    if (fit.best() == model) ui.canvas.box(cell.inset(2, 0), palette.success.faded(0.15F), 5);
    const bool suspect = is_suspect(fit, of_model);
    ui.canvas.text(
        cell.inset(2, 0),
        (of_model.line ? with_decimals(of_model.partial_r2(), width < 48 ? 2 : 3) : "–") +
            (suspect ? "*" : ""),
        {12.5, fit.leader == model}, suspect || !of_model.line ? palette.warning : palette.ink,
        Align::kCentre);
  }
}

void pager(Ui& ui, Rect row, CausalScene& scene, int first, int end) {
  const auto count = static_cast<int>(scene.studies().size());
  if (button(ui, "studies/next", row.cut_right(44, 6), {.icon = Icon::kRight, .name = N_("Next")})
          .clicked)
    scene.study = end % count;
  if (button(ui, "studies/previous", row.cut_right(44, 6),
             {.icon = Icon::kLeft, .name = N_("Back")})
          .clicked)
    scene.study = (first + count - 1) % count;
  ui.canvas.text(
      row,
      tr("Studies {} to {} of {}", with_commas(first + 1), with_commas(end), with_commas(count)),
      kControlFont, ui.palette().muted);
}

void studies(Ui& ui, CausalScene& scene, Rect& column) {
  const Palette& palette = ui.palette();
  sources(ui, column.cut_top(control_height(), 6), scene);
  column.cut_top(
      ui.canvas.paragraph(
          column,
          N_("People saw the cases of a table and rated the cause. r² is how much of the variation "
             "in their ratings a model accounts for: 1 is all of it. Click a study to plot it."),
          {12.5}, palette.muted),
      8);
  Rect header = column.cut_top(20, 2);
  const auto& models = *scene.studies().front().judges;
  const float width = header.width() / static_cast<float>(models.size());
  for (const CausalModel& model : models)
    ui.canvas.text(header.cut_left(width), model.short_title, {width < 48 ? 10.5F : 12.F, true},
                   palette.ink, Align::kCentre);

  const auto count = static_cast<int>(scene.studies().size());
  const int first = scene.study / kStudiesAPage * kStudiesAPage;
  const int end = std::min(first + kStudiesAPage, count);
  for (int index = first; index < end; ++index) study_row(ui, column.cut_top(56, 2), scene, index);
  column.cut_top(4);
  for (const char* key : {N_("Bold: the highest. Green: the best, where the ratings can tell."),
                          N_("* Tables are missing or too few, or the line falls. –: undefined.")})
    column.cut_top(ui.canvas.paragraph(column, key, kSmall, palette.muted));
  column.cut_top(6);
  if (count > kStudiesAPage) pager(ui, column.cut_top(control_height(), 6), scene, first, end);

  const auto wins = std::ranges::count_if(scene.studies(),
                                          [](const StudyFit& fit) { return fit.closest() == 0; });
  if (count > 1) {
    ui.canvas.text(
        column.cut_top(22, 4),
        tr("LS comes closest in {} of {} studies.", with_commas(wins), with_commas(count)), kStrong,
        palette.ink);
  }
  column.cut_top(ui.canvas.paragraph(
      column,
      scene.showing_own()
          ? N_("Your data stays in this tab: it is not uploaded or put in the link.")
          : kRatingsCredit,
      kSmall, palette.muted));
}

void plots(Ui& ui, CausalScene& scene, Rect area) {
  const StudyFit& fit = scene.studies()[scene.study];
  area = card(ui, area);
  Rect header = area.cut_top(control_height());
  offer_own_model(ui, scene, header);
  ui.canvas.text(header, fit.study.title(), {.size = kHeading.size, .bold = true, .literal = true},
                 ui.palette().ink);
  ui.chart(area, [&] { return describe_fits(fit); });
  draw_fits(ui.canvas, area, fit, ui.resting_pointer());
}

void each_person(Ui& ui, CausalScene& scene, Rect& column) {
  const Palette& palette = ui.palette();
  column.cut_top(4);
  if (checkbox(ui, "each-person", column.cut_top(control_height()).cut_left(200),
               {.label = N_("Fit each person too"), .on = scene.each_person}))
    scene.each_person = !scene.each_person;
  if (!scene.each_person) return;
  const StudyFit& fit = scene.studies()[scene.study];
  const PeopleFit& each = scene.people_fit();
  const std::string sentence = people_sentence(fit, each);
  column.cut_top(ui.canvas.paragraph(column, sentence, kBody, palette.ink), 4);
  if (each.people.empty()) return;
  const TextRows rows = people_rows(fit, each);
  for (const auto& cells : rows) {
    Rect row = column.cut_top(19);
    row = row.cut_left(std::min(row.width(), 440.F));
    const Font font{12.5, &cells == rows.data()};
    ui.canvas.text(row.cut_left(64), cells[0], font, palette.ink);
    ui.canvas.text(row.cut_right(76), cells[2], font, palette.ink, Align::kRight);
    ui.canvas.text(row, cells[1], font, palette.ink);
  }
}

// Takes its own height off the top of `page`.
void reading_card(Ui& ui, CausalScene& scene, Rect& page) {
  const FileReading* const reading = scene.reading();
  if (reading == nullptr) return;
  std::string text;
  for (const std::string& sentence : describe_ratings(*reading, scene.studies()))
    text += (text.empty() ? "" : " ") + sentence;
  page.top = kGap + growing_card(ui, "reading", page, [&](Rect& column) {
               column.cut_top(ui.canvas.paragraph(column, text, {.size = 13, .literal = true},
                                                  ui.palette().ink));
               if (!scene.studies()[scene.study].study.people.empty())
                 each_person(ui, scene, column);
             });
}

}  // namespace

float people_page(Ui& ui, CausalScene& scene, Rect page) {
  const auto plots_height = [&](float width) {
    return fits_height(scene.studies()[scene.study], width - 2 * kPanelPadding) + control_height() +
           20;
  };
  if (is_wide(ui, page)) {
    Rect list = card(ui, page.cut_left(std::round(std::max(410.F, 0.34F * page.width())), kGap))
                    .inset(4, 0);
    studies(ui, scene, list);
    reading_card(ui, scene, page);
    page.bottom = std::max(page.bottom, page.top + plots_height(page.width()) - 90);
    plots(ui, scene, page);
    return page.bottom;
  }
  reading_card(ui, scene, page);
  page.top =
      kGap + growing_card(ui, "studies", page, [&](Rect& column) { studies(ui, scene, column); });
  plots(ui, scene, page.cut_top(plots_height(page.width())));
  return page.top;
}

}  // namespace lslab
