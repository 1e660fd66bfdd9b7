
#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/panels/panels.h"
#include "labs/episodic/pictures/state_pictures.h"
#include "labs/episodic/pictures/words.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kOneRowWidth = 860;
constexpr float kMapHeight = 270;

int columns_for(float width) {
  if (width >= kOneRowWidth) return 4;
  return width >= 460 ? 2 : 1;
}

void variable_choice(Ui& ui, Rect area, Inside& inside, int side) {
  const std::string id = side == 0 ? "inside/across" : "inside/up";
  const std::string_view name = side == 0 ? N_("Across") : N_("Upward");
  ui.canvas.text(area.cut_left(ui.canvas.width(name, kControlFont), 6), name, kControlFont,
                 ui.palette().muted);
  std::vector<Option> symbols;
  for (const Variable& variable : inside.inspector()->variables())
    symbols.push_back({variable.name, variable.symbol});
  if (const auto picked =
          segmented(ui, id, area, {name, symbols, inside.plane().variables.at(side)}))
    inside.choose(side, *picked);
}

void controls(Ui& ui, Rect& area, Inside& inside) {
  constexpr std::array kOthers{Option{"stage", N_("as on the stage")}, Option{"zero", N_("at 0")}};
  const bool has_others = inside.inspector()->variables().size() > 2;
  const bool one_row = columns_for(area.width()) == 4;
  Rect row = area.cut_top(control_height(), 6);
  const bool stacked = columns_for(area.width()) == 1;
  const float half =
      std::min(stacked ? row.width() : (row.width() - 12) / 2, 110 + 3 * touchable(30));
  variable_choice(ui, row.cut_left(half, 12), inside, 0);
  if (stacked) row = area.cut_top(control_height(), 6);
  variable_choice(ui, row.cut_left(half, 12), inside, 1);
  if (has_others) {
    if (!one_row) row = area.cut_top(control_height(), 6);
    ui.canvas.text(row.cut_left(86), N_("The other two"), kControlFont, ui.palette().muted);
    if (const auto picked = segmented(ui, "inside/others", row.cut_left(190, 12),
                                      {N_("The other two"), kOthers, inside.follows ? 0 : 1}))
      inside.follows = picked == 0;
  }
  ui.canvas.text(one_row ? row : area.cut_top(16, 4),
                 N_("The ring is the present state. Blank: nothing learned, or a tie."), kSmall,
                 ui.palette().muted, one_row ? Align::kRight : Align::kLeft);
}

}  // namespace

float inside_height(const Ui& ui, float width) {
  const int columns = columns_for(width - 2 * kPanelPadding);
  if (ui.app.guide() != nullptr) return 52 + (columns == 1 ? 2.F : 1.F) * kMapHeight;
  const int rows = 4 / columns;
  return static_cast<float>(rows) * kMapHeight + (columns == 4 ? 90.F : 144.F) +
         (columns == 1 ? 34.F : 0.F) + room_for_fingers(3);
}

void inside_panel(Ui& ui, Stage& stage, Rect area) {
  area = card(ui, area);
  if (stage.tracks().empty()) return;
  const Track& track = stage.tracks()[stage.focus()];
  const RecordedEpisode& episode = track.episode();
  if (episode.frames.empty()) return;
  if (episode.summary.diverged)
    return placeholder(
        ui, area,
        N_("This agent diverged, so its values mean nothing. Lower its learning rate α."));

  const auto so_far =
      std::span(episode.frames)
          .first(std::min(static_cast<std::size_t>(stage.step()) + 1, episode.frames.size()));
  Inside& inside = stage.inside;
  inside.look(track, so_far.back().state);
  if (inside.inspector() == nullptr) return;
  focused_heading(ui, area.cut_top(kControlHeight, 2),
                  tr("By the end of episode {}", with_commas(inside.episode() + 1)));
  using enum StateMap;
  const bool brief = ui.app.guide() != nullptr;
  const auto maps =
      brief ? std::vector{kValue, kTiles} : std::vector{kValue, kPolicy, kMood, kTiles};
  const auto count = static_cast<int>(maps.size());
  if (!brief) controls(ui, area, inside);

  const StatePicture picture{*inside.inspector(), inside.plane(),      inside.map(), so_far,
                             stage.focus(),       ui.resting_pointer()};
  ui.chart(area, [&] { return describe_state_maps(picture); });
  const int columns = std::min(columns_for(area.width()), count);
  const int rows = count / columns;
  const Point size{(area.width() + 16) / static_cast<float>(columns),
                   area.height() / static_cast<float>(rows)};
  Rect row;
  for (int map = 0; map < count; ++map) {
    if (map % columns == 0) row = area.cut_top(size.y).inset(0, 3);
    const Rect part = row.cut_left(size.x - 16, 16);
    draw_state_map(ui.canvas, part, maps[map], picture);
  }
}

}  // namespace lslab
