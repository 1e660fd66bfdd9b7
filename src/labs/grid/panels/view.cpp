
#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/grid/descriptor.h"
#include "labs/grid/panels/panels.h"
#include "labs/grid/pictures/feature_table.h"
#include "labs/grid/pictures/words.h"
#include "ui/layout.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr std::array<Term, 6> kTerms{
    {{N_("View"), N_("The 8 cells that the agent senses: the near ones up, right, down and left, "
                     "and then the far ones.")},
     {N_("Digits"), N_("0 is empty, 1 an obstacle or wall, 2 food, 3 an enemy, and * anything.")},
     {N_("Feature"), N_("A pattern with a move and a reward: 1***3*** under Up says that an "
                        "obstacle with an enemy behind it pays +1.")},
     {"×12", N_("The frequency: how often the feature has been right.")},
     {N_("Fires"), N_("The first feature to match, from the highest reward down, foretells the "
                      "reward. It has a purple frame.")},
     {N_("Accuracy"), N_("The share of all 262,144 views and moves whose reward it foretells "
                         "correctly. Always guessing 0 scores 25%, or 37.5% if few bumps cost.")}}};

void table_panel(Ui& ui, GridStage& stage, Rect area) {
  const GridTrack& track = stage.focused();
  const auto table = track.agent().feature_table();
  area = card(ui, area);
  if (heading_with_terms(ui, area, table ? N_("Its features") : N_("Its table"), kTerms)) return;
  if (!table) {
    return placeholder(ui, area,
                       tr("{} So far its table has a reward other than 0 for {} of the {} "
                          "views and moves. Choose CIRL to see features.",
                          tr(ui.app.experiment().agents[stage.focus()].kind->help),
                          with_commas(track.agent().size()), with_commas(kPairs)));
  }
  ui.canvas.text(area.cut_top(16, 6),
                 table->features.empty()
                     ? N_("None yet. It builds some when a reward surprises it.")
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

void chart_panel(Ui& ui, GridStage& stage, Rect area) {
  const GridTrack& track = stage.focused();
  area = card(ui, area);
  focused_heading(ui, area.cut_top(kControlHeight, 2), N_("Features over time"));
  ui.canvas.text(area.cut_bottom(22),
                 tr("{} Now {}, of {} made so far.",
                    tr(track.agent().feature_table() ? N_("The paper's Figure 2.")
                                                     : N_("Its features are table entries.")),
                    with_commas(track.agent().size()), with_commas(track.agent().built())),
                 {12}, ui.palette().muted);
  ui.chart(area, [&] { return describe_feature_counts(stage.sizes_so_far()); });
  draw_feature_chart(ui.canvas, area, stage.sizes_so_far(),
                     ui.app.session.batch().tallies()[stage.focus()],
                     ui.palette().agents.at(stage.focus()).color);
}

float draw_lab(Ui& ui, GridStage& stage, Rect page) {
  ui.enter("grid");
  return lay_out_runs(ui, page,
                      {.stage = {showing(stage, world_panel), world_panel_height(page.width())},
                       .reasons = {showing(stage, table_panel), page.width() > 560 ? 370.F : 480.F},
                       .beside_curves = {showing(stage, chart_panel), 280},
                       .reasons_share = 0.49F});
}

bool use_key(Ui& ui, GridStage& stage, std::string_view key, bool down) {
  constexpr std::array<std::string_view, kMoves> kArrows{"arrowup", "arrowright", "arrowdown",
                                                         "arrowleft"};
  const auto move = static_cast<int>(std::ranges::find(kArrows, key) - kArrows.begin());
  if (stage.mode() != GridStage::Mode::kWalk || move == kMoves) return transport_key(ui, key, down);
  if (down) ui.attempt([&] { stage.walk(move); });
  return true;
}

}  // namespace

LabPanels grid_panels() { return LabPanels::of(draw_lab, use_key); }

}  // namespace lslab
