
#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "report/grid/feature_table.h"
#include "ui/grid/panels.h"
#include "ui/lab_view.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr std::array<Term, 6> kTerms{
    {{"View",
      "The 8 cells that the agent senses: the near ones up, right, down and left, and then the far "
      "ones."},
     {"Digits", "0 is empty, 1 an obstacle or wall, 2 food, 3 an enemy, and * anything."},
     {"Feature",
      "A pattern with a move and a reward: 1***3*** under Up says that an obstacle with an enemy "
      "behind it pays +1."},
     {"×12", "The frequency: how often the feature has been right."},
     {"Fires",
      "The first feature to match, from the highest reward down, foretells the reward. It has a "
      "purple frame."},
     {"Accuracy",
      "The share of all 262,144 views and moves whose reward it foretells correctly. Always "
      "guessing 0 scores 25%, or 37.5% if few bumps cost."}}};

void table_panel(Ui& ui, Rect area) {
  const auto& stage = ui.app.scene<GridStage>();
  const GridTrack& track = stage.focused();
  const auto table = track.agent().feature_table();
  area = card(ui, area);
  if (heading_with_terms(ui, area, table ? "Its features" : "Its table", kTerms)) return;
  if (!table) {
    return placeholder(ui, area,
                       tr("{} So far its table has a reward other than 0 for {} of the {} "
                          "views and moves. Choose CIRL to see features.",
                          tr(ui.app.experiment().agents[stage.focus()].kind->help),
                          with_commas(track.agent().size()), with_commas(kPairs)));
  }
  ui.canvas.text(area.cut_top(16, 6),
                 table->features.empty()
                     ? "None yet. It builds some when a reward surprises it."
                     : tr("{} foretell a reward, and {} none. Laid out as the paper's Table 1.",
                          with_commas(track.agent().size()),
                          with_commas(std::ssize(table->features) - track.agent().size())),
                 kControlFont, ui.palette().muted);
  ui.chart(area, [&] { return describe_features(*table); });
  draw_feature_table(ui.canvas, area, *table,
                     {stage.steps(), track.next_move(),
                      track.agent().forecast(track.world().view(), track.next_move()),
                      ui.palette().agents.at(stage.focus()).color, ui.resting_pointer()});
}

void chart_panel(Ui& ui, Rect area) {
  const auto& stage = ui.app.scene<GridStage>();
  const GridTrack& track = stage.focused();
  area = card(ui, area);
  focused_heading(ui, area.cut_top(kControlHeight, 2), "Features over time");
  ui.canvas.text(area.cut_bottom(22),
                 tr("{} Now {}, of {} made so far.",
                    tr(track.agent().feature_table() ? "The paper's Figure 2."
                                                     : "Its features are table entries."),
                    with_commas(track.agent().size()), with_commas(track.agent().built())),
                 {12}, ui.palette().muted);
  ui.chart(area, [&] { return describe_feature_counts(stage.sizes_so_far()); });
  draw_feature_chart(ui.canvas, area, stage.sizes_so_far(),
                     ui.app.session.batch().tallies()[stage.focus()],
                     ui.palette().agents.at(stage.focus()).color);
}

float draw(Ui& ui, Rect page) {
  ui.enter("grid");
  return lay_out_runs(ui, page,
                      {.stage = {world_panel, world_panel_height(page.width())},
                       .reasons = {table_panel, page.width() > 560 ? 370.F : 480.F},
                       .beside_curves = {chart_panel, 280},
                       .reasons_share = 0.49F});
}

bool key(Ui& ui, std::string_view key, bool down) {
  constexpr std::array<std::string_view, kMoves> kArrows{"arrowup", "arrowright", "arrowdown",
                                                         "arrowleft"};
  auto& stage = ui.app.scene<GridStage>();
  const auto move = static_cast<int>(std::ranges::find(kArrows, key) - kArrows.begin());
  if (stage.mode() != GridStage::Mode::kWalk || move == kMoves) return transport_key(ui, key, down);
  if (down) stage.walk(move);
  return true;
}

}  // namespace

LabView grid_view() { return {draw, key}; }

}  // namespace lslab
