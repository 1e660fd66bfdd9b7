#include <algorithm>

#include "core/language.h"
#include "ui/research/pages.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

std::string key_of(const std::string& axis) { return axis.substr(0, axis.find('=')); }

void set_axis(App& app, std::size_t place, const std::string& text) {
  auto over = app.research().keys().over;
  over.resize(std::max(over.size(), place + 1));
  over[place] = text;
  std::erase(over, "");
  app.set_axes(over);
}

void axis_row(Ui& ui, Rect row, const std::vector<std::string>& over, std::size_t place) {
  const Experiment& experiment = ui.app.experiment();
  const std::string id = place == 0 ? "over" : "over2";
  const std::string axis = place < over.size() ? over[place] : "";
  Settings settings = sweepable_settings(experiment);
  std::erase_if(settings, [&](const Setting* setting) {
    const bool shared =
        ui.app.research().view() == PageView::kTune && experiment.values.has(*setting);
    return shared || (over.size() > 1 - place && key_of(over[1 - place]) == setting->key);
  });
  std::vector<Option> items;
  const bool tuning = ui.app.research().view() == PageView::kTune;
  const std::string_view none = place > 0 ? N_("Nothing else") : N_("Each agent's own");
  if (place > 0 || tuning) items.push_back({"none", none});
  for (const Setting* setting : settings) items.push_back({setting->key, setting->label});

  const Setting* chosen = find_setting(settings, key_of(axis));
  const std::string label = chosen != nullptr ? std::string(chosen->label) : key_of(axis);
  ui.canvas.text(row.cut_left(30, 4), place == 0 ? N_("Over") : tr("and"), kControlFont,
                 ui.palette().muted);
  const auto picked = menu(ui, id + "/key", row.cut_left(std::min(160.F, 0.45F * row.width()), 6),
                           tr(axis.empty() ? none : label),
                           {place == 0 ? N_("First axis") : N_("Second axis"), items});
  if (!axis.empty()) {
    // A key may be typed too, such as one agent's.
    value_box(
        ui, id, row.cut_left(std::min(row.width(), 230.F)),
        {.name = tr("Values of {}", tr(label)),
         .value = axis.substr(axis.find('=') + 1),
         .keyboard = "text"},
        [&app = ui.app, place, key = key_of(axis)](std::string_view text) {
          set_axis(app, place,
                   (text.find('=') == std::string_view::npos ? key + "=" : "") + std::string(text));
        });
  }
  if (!picked) return;
  const Setting* setting = find_setting(settings, items[*picked].id);
  ui.attempt([&] { set_axis(ui.app, place, setting != nullptr ? suggested_axis(*setting) : ""); });
}

}  // namespace

void axis_controls(Ui& ui, Rect& column, int most_axes) {
  const std::vector<std::string> over = ui.app.research().keys().over;
  const bool abreast = column.width() > 700;
  Rect row;
  for (std::size_t place = 0; place < std::max<std::size_t>(most_axes, over.size()); ++place) {
    if (place == 0 || !abreast) row = column.cut_top(touchable(30), 5);
    axis_row(ui, abreast ? row.cut_left(std::min(column.width() / 2 - 8, 430.F), 16) : row, over,
             place);
  }
  if (over.empty()) return;
  column.cut_top(ui.canvas.paragraph(column,
                                     N_("Type a list, or FROM:TO:COUNT with an optional :log. "
                                        "Start with a2.alpha= to vary one agent only."),
                                     kSmall, ui.palette().muted),
                 8);
}

}  // namespace lslab
