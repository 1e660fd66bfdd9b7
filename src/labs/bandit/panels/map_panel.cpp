
#include "core/language.h"
#include "labs/bandit/panels/panels.h"
#include "labs/bandit/pictures/words.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void footer(Ui& ui, Rect row, BanditStage& stage) {
  LiveMap& map = stage.map;
  if (map.stopped() && button_at_right(ui, "map/resume", row, {.label = N_("Resume"), .on = true}))
    map.run();
  const std::string_view state = map.outdated() ? N_("Working on a new map…") : N_("Filling in…");
  const std::string_view hint = map.complete() ? N_("Click a point to run it") : state;
  ui.canvas.text(row.cut_right(ui.canvas.width(hint, {12}), 8), hint, {12}, ui.palette().muted);
  ui.canvas.swatch(row, stage.focus());
  ui.canvas.text(row, stage.labels()[stage.focus()], {12.5}, ui.palette().ink);
}

void drag_knob(Ui& ui, BanditStage& stage, const MapPlot& plot, Point knob) {
  const Touch touch = ui.touch("map/reference", Rect::around(knob, touchable(26), touchable(26)));
  ui.add_grip(ui.controls().at("map/reference"));
  if (!touch.held) return;
  ui.keep_finger();
  if (touch.pointer.x == touch.start.x && touch.pointer.y == touch.start.y) return;
  stage.drag_reference(
      in_hundredths((plot.x.value(touch.pointer.x) + plot.y.value(touch.pointer.y)) / 2));
}

// With the reference that the map was drawn for, and odds that stay put as they do there.
void run_point(App& app, BanditStage& stage, MapCell cell) {
  if (stage.sandboxed()) app.keep_sandbox();
  app.set(kChangeEvery.key, "0");
  app.set(kArms.key, cell.arms());

  stage.reset();
  if (!stage.playing()) stage.toggle_play();
}

}  // namespace

void map_panel(Ui& ui, BanditStage& stage, Rect area) {
  area = card(ui, area);
  Rect header = area.cut_top(control_height(), 4);
  choose_measure(ui, "map/measure", header, stage.map_measure);
  ui.canvas.text(header, header.width() > 150 ? N_("Every pair of odds") : N_("All odds"), kHeading,
                 ui.palette().ink);
  if (const auto pointer = ui.resting_pointer(); pointer && header.contains(*pointer)) {
    ui.tooltip(
        header,
        tr("Our map of the barren and fertile worlds of the paper's §2.3. Each point is {} runs "
           "of {} pulls on two arms. Barren: neither arm reaches R. Straddling: one does. Fertile: "
           "both do. The ring is the stage's odds.",
           kMapRuns, kMapPulls));
  }
  footer(ui, area.cut_bottom(stage.map.stopped() ? touchable(22) : 22), stage);
  ui.chart(area, [&] { return describe_map(stage.map.grid(), stage.map_measure); });

  MapPicture picture{stage.map_measure, stage.fixed_reference(), stage.can_drag_reference(),
                     std::nullopt, ui.resting_pointer()};
  if (const auto odds = stage.tracks().front().odds(); odds.size() == 2)
    picture.odds = {odds[0], odds[1]};
  const MapPlot plot = draw_map(ui.canvas, area, stage.map.grid(), picture);
  if (plot.knob) ui.attempt([&] { drag_knob(ui, stage, plot, *plot.knob); });
  if (const Touch touch = ui.touch("map", plot.area); touch.clicked)
    run_point(ui.app, stage, plot.cell_at(touch.pointer));
}

}  // namespace lslab
