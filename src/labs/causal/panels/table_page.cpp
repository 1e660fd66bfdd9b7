#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/causal/panels/pages.h"
#include "labs/causal/pictures/bias_picture.h"
#include "labs/causal/pictures/ground_pictures.h"
#include "labs/causal/pictures/model_pictures.h"
#include "labs/causal/pictures/words.h"
#include "report/tables.h"
#include "ui/lab_panels.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kSideBySideWidth = 580;
constexpr float kWorkingHeight = 200;

// Takes a card's heading and its explanation off the top of `area`.
void introduce(Ui& ui, Rect& area, std::string_view heading, std::string_view text) {
  ui.canvas.text(area.cut_top(kControlHeight), heading, kHeading, ui.palette().ink);
  area.cut_top(ui.canvas.paragraph(area, text, {12.5}, ui.palette().muted), 8);
}

void models_panel(Ui& ui, CausalScene& scene, Rect area) {
  const Table& table = scene.table();
  area = card(ui, area);
  Rect working = area.width() >= kSideBySideWidth
                     ? area.cut_right(std::max(270.F, 0.4F * area.width()), 24)
                     : area.cut_bottom(kWorkingHeight + kControlHeight, 4);
  Rect header = area.cut_top(control_height(), 2);
  offer_own_model(ui, scene, header);
  ui.canvas.text(header, N_("How strong is the cause?"), kHeading, ui.palette().ink);
  ui.chart(area, [&] { return describe_models(scene.models(), table); });
  draw_models(ui.canvas, area, scene.models(), table);
  ui.canvas.text(working.cut_top(kControlHeight, 2), N_("LS, worked out"), kHeading,
                 ui.palette().ink);
  draw_ls_working(ui.canvas, working, table);
}

struct Bias {
  std::string id;
  std::string_view heading;
  std::string_view explanation;
  Statement other;
  int cell;  // which conditional probability ignores, and the other statement does not
  std::string_view slider_name;
};

void bias_panel(Ui& ui, CausalScene& scene, Rect area, const Bias& bias) {
  const Table table = scene.table();
  area = card(ui, area);
  introduce(ui, area, bias.heading, bias.explanation);

  // The slider's range comes from the other cells, so that it holds still under a drag.
  Table others = table;
  const double count = std::exchange(others.*kCells.at(bias.cell), 0);
  const auto most = static_cast<double>(
      next_round_number(std::llround(2 * std::max({others.a, others.b, others.c, others.d, 5.0}))));
  const auto moved =
      slider(ui, bias.id, area.cut_bottom(touchable(26)), count / most, ui.palette().ink,
             Scale{std::string(bias.slider_name), as_count(count),
                   static_cast<int>(std::min(most, 100.0))});
  ui.canvas.text(Rect(area.cut_bottom(22, 2)).cut_top(18),
                 fmt::format("{} = {}", tr(bias.slider_name), as_count(count)), kControlFont,
                 ui.palette().ink);
  ui.chart(area, [&] { return describe_bias(scene.models(), table, bias.other); });
  draw_bias(ui.canvas, area, scene.models(), table, bias.other);
  if (moved) set_count(ui.app, bias.cell, std::min(std::round(*moved * most), kLargestCount));
}

void symmetry_panel(Ui& ui, CausalScene& scene, Rect area) {
  bias_panel(ui, scene, area,
             {"symmetry", N_("The symmetry bias"),
              N_("“If C then E”, or E|C, feels like “if E then C”. A model shares the feeling if "
                 "its dots keep to the diagonal."),
              kConverse, 2, N_("Cases with the effect but not the cause: c")});
}

void exclusivity_panel(Ui& ui, CausalScene& scene, Rect area) {
  bias_panel(ui, scene, area,
             {"exclusivity", N_("The mutual-exclusivity bias"),
              N_("“If C then E” also feels like “if not C then not E”, or ¬E|¬C. Again, the "
                 "diagonal is where the two agree."),
              kInverse, 3, N_("Cases with neither: d")});
}

void rarity(Ui& ui, Rect area, CausalScene& scene) {
  const auto [a, b, c, d] = scene.table();
  if (a + b == 0 || c + d == 0)
    return placeholder(
        ui, area,
        N_("To make the cause rarer or commoner, the table needs cases with it and without it."));
  const double share = scene.share_of_cause.value_or((a + b) / (a + b + c + d));
  Rect footer = area.cut_bottom(touchable(24), 2);
  if (scene.share_of_cause && button_at_right(ui, "rarity/undo", footer, {.label = N_("Undo")}))
    scene.share_of_cause.reset();
  ui.canvas.text(footer,
                 scene.share_of_cause ? tr("What if it were {}?", percent(share))
                                      : N_("Drag the dot to make the cause rare."),
                 {12, scene.share_of_cause.has_value()},
                 scene.share_of_cause ? ui.palette().warning : ui.palette().muted);
  ui.chart(area, [&] { return describe_rarity(scene.table(), share); });
  // In a lesson, the curve would give the answer away.
  const bool revealed = ui.app.guide() == nullptr || scene.share_of_cause;
  const Axis axis = draw_rarity_chart(ui.canvas, area, scene.table(), share, revealed);
  ui.note_if_pointed_at("rarity", {area.left - 6, area.top - 4, area.right + 6, footer.bottom + 2});
  const Touch touch = ui.touch("rarity", {axis.start - 8, area.top, axis.end + 8, area.bottom});
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  auto moved =
      ui.adjust("rarity", area, {N_("Share of cases with the cause"), percent(share)}, share);
  if (touch.sliding() || touch.clicked) moved = axis.value(touch.pointer.x);
  if (moved) scene.share_of_cause = std::clamp(*moved, 0.001, 0.999);
}

void ground_panel(Ui& ui, CausalScene& scene, Rect area) {
  area = card(ui, area);
  rarity(ui,
         area.width() > area.height() ? area.cut_right(0.5F * area.width(), 16)
                                      : area.cut_bottom(250, 4),
         scene);
  introduce(ui, area,
            scene.share_of_cause ? N_("Figure and ground: what if") : N_("Figure and ground"),
            N_("LS weighs one row, the figure, against a grey ground that both rows share. LS is "
               "the part of the bar left of the line."));
  const Table table = scene.share_of_cause
                          ? with_share_of_cause(scene.table(), *scene.share_of_cause)
                          : scene.table();
  const Rect bars = area.cut_top(kFigureAndGroundHeight, 6);
  ui.chart(bars, [&] { return describe_ground(table); });
  draw_figure_and_ground(ui.canvas, bars, table);
  if (ui.app.guide() != nullptr) return;
  if (scene.share_of_cause) {
    ui.canvas.paragraph(
        area,
        tr("The bars are for a table with the same rates: a = {}, b = {}, c = {}, d = {}.",
           as_count(table.a), as_count(table.b), as_count(table.c), as_count(table.d)),
        {12.5}, ui.palette().warning);
    return;
  }
  // Eq. 5 takes both outcomes to occur without the cause.
  ui.canvas.paragraph(area,
                      table.c > 0 && table.d > 0
                          ? N_("For a rare cause the ground mirrors the figure, and LS slides to "
                               "0.5. For a common one it fades, and LS becomes P(E|C).")
                          : N_("With c or d at 0 a part of the ground is missing, and a rare cause "
                               "need not reach 0.5."),
                      {12.5}, ui.palette().ink);
}

}  // namespace

float table_page(Ui& ui, CausalScene& scene, Rect page) {
  if (const TableBlock* block = scene.labelled_block()) {
    const std::string taken = tr("From your labels, the cause is {} and the effect is {}.",
                                 block->cause.empty() ? "C" : quoted_input(block->cause),
                                 block->effect.empty() ? "E" : quoted_input(block->effect));
    page.cut_top(ui.canvas.paragraph(page.inset(kPanelPadding, 0), taken,
                                     {.size = 13, .literal = true}, ui.palette().ink),
                 kGap);
  }
  const bool roomy = page.width() - 2 * kPanelPadding >= kSideBySideWidth;
  Slot table = slot(ui, kTablePanel, 400 + room_for_fingers(2), showing(scene, table_editor));
  Slot models = slot(ui, kModelsPanel,
                     (roomy ? 310.F : 540.F) + room_for_fingers(1) +
                         (scene.models()->back().is_typed() ? 34.F : 0.F),
                     showing(scene, models_panel));
  Slot symmetry = slot(ui, kBiasesPanel, 356 + room_for_fingers(1), showing(scene, symmetry_panel));
  Slot exclusivity =
      slot(ui, kBiasesPanel, 356 + room_for_fingers(1), showing(scene, exclusivity_panel));
  Slot ground = slot(ui, kGroundPanel,
                     page.width() - 2 * kPanelPadding >= 520 ? 320 : 550 + room_for_fingers(1),
                     showing(scene, ground_panel));
  // A lesson that points at one bias leaves out the other.
  if (const Guide* guide = ui.app.guide()) {
    symmetry.shown &= guide->control != "exclusivity";
    exclusivity.shown &= guide->control != "symmetry";
  }
  if (!is_wide(ui, page)) {
    if (ui.app.editor() != nullptr) std::swap(table, models);
    return stack(page, {table, models, symmetry, exclusivity, ground}, fills_screen(ui));
  }
  table.size = 0.385F;
  models.size = 1 - table.size;
  symmetry.size = exclusivity.size = std::round(std::max(272.F, 0.26F * page.width()));
  ground.size = page.width() - 2 * (symmetry.size + kGap);
  // Alone, a card would be stretched over empty space.
  if (ui.app.guide() != nullptr && !(table.shown && (symmetry.shown || exclusivity.shown)))
    page.bottom = std::min(page.bottom, page.top + (models.shown ? 560.F : 440.F));
  const float upper = ui.app.guide() != nullptr && !models.shown
                          ? 270
                          : std::max(300.F, std::round(page.height() * 0.5F) - 14);
  return stack(
      page,
      {abreast(upper, {table, models}),
       abreast(std::max(300.F, page.height() - upper - kGap), {symmetry, exclusivity, ground})},
      fills_screen(ui));
}

}  // namespace lslab
