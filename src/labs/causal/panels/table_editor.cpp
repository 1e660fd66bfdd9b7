#include <fmt/format.h>

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/causal/panels/pages.h"
#include "labs/causal/pictures/case_icons.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 4> kCellNames{"a", "b", "c", "d"};
constexpr Setting kCount{.range = Range{.min = 0, .max = kLargestCount}};

bool has_room_for_letter(Rect row) { return row.width() >= 3 * touchable(32) + 22; }

void counter(Ui& ui, Rect row, int cell, double count) {
  const float side = touchable(32);
  const bool lettered = has_room_for_letter(row);
  const std::string name(kCellNames.at(cell));
  const auto step = [&](std::string_view id, std::string_view label, double to) {
    if (button(ui, name + std::string(id), row.cut_right(side, 2),
               {.label = label, .name = name + " " + std::string(label) + "1"})
            .clicked) {
      set_count(ui.app, cell, std::clamp(to, 0.0, kLargestCount));
    }
  };
  step("/more", "+", count + 1);
  value_box(
      ui, name,
      row.cut_right(
          std::min(count < 1e6 ? 62.F : 96.F, row.width() - side - (lettered ? 18.F : 2.F)), 2),
      {.name = name,
       .value = to_text(count),
       .help = fmt::format("{}, {}", tr(story_of(ui.app).cause.at(has_cause(cell) ? 0 : 1)),
                           tr(story_of(ui.app).effect.at(has_effect(cell) ? 0 : 1))),
       .keyboard = "decimal"},
      [&app = ui.app, cell](std::string_view text) {
        set_count(app, cell, std::get<double>(kCount.parse(kCellNames.at(cell), text)));
      });
  step("/less", "−", count - 1);
  if (lettered) ui.canvas.text(row, name, {14, true}, ui.palette().ink);
}

}  // namespace

void set_count(App& app, int cell, double count) {
  Table table = table_of(app.experiment());
  table.*kCells.at(cell) = count;
  app.set(kTable.key, to_text(table));
}

void table_editor(Ui& ui, CausalScene& scene, Rect area) {
  const Palette& palette = ui.palette();
  const Story& story = story_of(ui.app);
  const Table table = scene.table();
  area = card(ui, area);
  ui.canvas.text(area.cut_top(kControlHeight), story.question, {16, true}, palette.ink);
  const Rect note = area.cut_bottom(16, 4);
  const bool side_names = area.width() > 480;
  Rect names = side_names ? area.cut_left(100) : Rect{};
  const float width = area.width() / 2 - 3;
  Rect columns = area.cut_top(24);
  names.cut_top(24);
  ui.canvas.text(columns.cut_left(width, 6), fmt::format("{} (E)", tr(story.effect[0])), kStrong,
                 palette.ink, Align::kCentre);
  ui.canvas.text(columns, story.effect[1], kStrong, palette.ink, Align::kCentre);

  const float height = area.height() / 2 - 3;
  double cases_per_icon = 1;
  Rect row;
  for (int cell = 0; cell < std::ssize(kCells); ++cell) {
    if (has_effect(cell)) {
      row = area.cut_top(height, 6);
      ui.canvas.text(
          side_names ? names.cut_top(height, 6).cut_left(94) : row.cut_top(20),
          has_cause(cell) ? fmt::format("{} (C)", tr(story.cause[0])) : std::string(story.cause[1]),
          kStrong, has_cause(cell) ? palette.reference : palette.ink);
    }
    Rect box = row.cut_left(width, 6);
    ui.canvas.frame(box, {palette.rule, 1.5}, 8);
    box = box.inset(6, 6);
    const double count = table.*kCells.at(cell);
    const Rect controls = box.cut_top(touchable(30), 5);
    counter(ui, controls, cell, count);
    if (!has_room_for_letter(controls))
      ui.canvas.text(Rect(box.cut_left(12, 2)).cut_top(18), kCellNames.at(cell), {14, true},
                     palette.ink);
    const IconScale scale(table, box);
    draw_cases(ui.canvas, box, story, cell, count, scale);
    cases_per_icon = scale.cases_per_icon;
  }
  ui.canvas.text(
      note,
      cases_per_icon == 1
          ? tr("Each icon is one {}. C is the cause and E the effect.", tr(story.one_case))
          : tr("Each icon stands for {} cases.", as_count(cases_per_icon)),
      {12}, cases_per_icon == 1 ? palette.muted : palette.warning);
}

}  // namespace lslab
