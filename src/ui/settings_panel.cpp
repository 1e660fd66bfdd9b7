#include <algorithm>

#include "core/language.h"
#include "ui/panels.h"
#include "ui/setting_row.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void heading(Ui& ui, Rect& column, std::string_view text) {
  ui.canvas.text(column.cut_top(24, 4), text, kHeading, ui.palette().ink);
}

// The editor has those that are text.
Settings that_apply(const Values& values) {
  Settings settings = values.settings();
  std::erase_if(settings, [&](const Setting* s) { return s->is_text() || !values.uses(*s); });
  return settings;
}

void divider(Ui& ui, Rect& column) {
  column.cut_top(6);
  ui.canvas.box(column.cut_top(1, 8), ui.palette().rule, 0);
}

// By a lesson, in the group of settings with that id.
bool is_pointed_at(const Ui& ui, const std::string& group, const Setting& setting) {
  const Guide* const guide = ui.app.guide();
  return guide != nullptr && (guide->control == setting.key ||
                              guide->control == fmt::format("{}.{}", group, setting.key));
}

// Calls `draw_row` for the everyday settings, and for the rare ones if they are unfolded.
template <class DrawRow>
void setting_rows(Ui& ui, Rect& column, const std::string& id, Settings settings,
                  DrawRow draw_row) {
  // A setting with one possible value has nothing to control.
  std::erase_if(settings, [](const Setting* s) { return !s->range && s->words.size() == 1; });
  const auto rare =
      std::ranges::stable_partition(settings, [](const Setting* s) { return !s->rare; });
  for (auto setting = settings.begin(); setting != rare.begin(); ++setting) draw_row(**setting);
  if (rare.empty()) return;

  Rect row = column.cut_top(touchable(24), 2);
  const Touch touch =
      ui.press(id + "/more", row, {.role = Role::kFold, .on = ui.unfolded(id + "/more", false)});
  const bool pointed_at =
      std::ranges::any_of(rare, [&](const Setting* s) { return is_pointed_at(ui, id, *s); });
  const bool open = ui.unfolded(id + "/more", touch.clicked) || pointed_at;
  const Color color = touch.hovered ? ui.palette().ink : ui.palette().muted;
  draw_icon(ui.canvas, row.cut_left(10, 6).centre(), open ? Icon::kDown : Icon::kRight, color);
  ui.canvas.text(row, N_("More settings"), kControlFont, color);
  if (!open) return;
  for (const Setting* setting : rare) draw_row(*setting);
}

std::optional<int> kind_menu(Ui& ui, const std::string& id, Rect area, std::string_view name,
                             std::string_view label, const Lab& lab) {
  std::vector<Option> items;
  items.reserve(lab.agent_kinds.size());
  for (const AgentInfo* kind : lab.agent_kinds)
    items.push_back({kind->name, kind->title, kind->help});
  return menu(ui, id, area, tr(label), {name, items});
}

void agent_details(Ui& ui, Rect& column, const Experiment& experiment, int index) {
  const AgentChoice& agent = experiment.agents[index];
  const Color color = ui.palette().agents.at(index).color;
  Rect inside = column;
  inside.cut_left(10);
  inside.cut_top(3);
  const std::string id = agent_key(index);
  if (const auto picked = kind_menu(ui, id + "/kind", inside.cut_top(control_height(), 6),
                                    N_("Kind"), agent.kind->title, *experiment.lab)) {
    ui.attempt([&] { ui.app.set_kind(index, *experiment.lab->agent_kinds[*picked]); });
  }
  if (offers_formula(ui, index))
    formula_button(ui, id + "/formula", inside.cut_top(control_height(), 6), index);
  setting_rows(ui, inside, id, that_apply(agent.values), [&](const Setting& setting) {
    setting_row(ui, inside, setting, agent_key(index, setting), &agent.values[setting], color);
  });
  ui.canvas.box(column.cut_top(inside.top - column.top, 6).cut_left(2), color, 1);
}

void agents(Ui& ui, Rect& column, const Experiment& experiment) {
  const Palette& palette = ui.palette();
  heading(ui, column, N_("Agents"));
  const auto labels = experiment.labels();
  int& open = ui.state.open_agent;
  for (int index = 0; index < experiment.agent_count(); ++index) {
    Rect row = column.cut_top(touchable(30), 2);
    const std::string id = agent_key(index);
    if (experiment.agent_count() > 1 &&
        button(ui, id + "/remove", row.cut_right(touchable(26)),
               {.icon = Icon::kClose,
                .bare = true,
                .tip = N_("Remove this agent"),
                .name = tr("Remove {}", labels[index])})
            .clicked &&
        !ends_double_click()) {  // the next agent's × moves under a double click
      open = -1;
      ui.app.remove_agent(index);
    }
    if (ui.app.guide() != nullptr && ui.app.guide()->control.starts_with(id + ".")) open = index;
    const Touch touch = ui.press(id, row, {.role = Role::kFold, .on = open == index});
    if (touch.clicked) {
      open = open == index ? -1 : index;
      ui.app.playback()->set_focus(index);
    }
    if (touch.hovered || open == index) ui.canvas.box(row, palette.control, 7);
    row = row.inset(6, 0);
    draw_icon(ui.canvas, row.cut_left(10, 6).centre(), open == index ? Icon::kDown : Icon::kRight,
              palette.muted);
    ui.canvas.swatch(row, index);
    ui.canvas.text(row, labels[index], kBody, palette.ink);
    if (open == index) agent_details(ui, column, experiment, index);
  }
  if (experiment.agent_count() == kMostAgents) return;
  column.cut_top(2);
  if (const auto picked = kind_menu(ui, "add", column.cut_top(control_height(), 4), "",
                                    N_("Add an agent"), *experiment.lab)) {
    ui.attempt([&] {
      ui.app.add_agent(*experiment.lab->agent_kinds[*picked]);
      open = experiment.agent_count();
      ui.app.playback()->set_focus(open);
    });
  }
}

void every_agent(Ui& ui, Rect& column, const Experiment& experiment) {
  heading(ui, column, N_("Every agent"));
  setting_rows(ui, column, "every", shared_settings(*experiment.lab), [&](const Setting& setting) {
    setting_row(ui, column, setting, std::string(setting.key), experiment.common_value(setting),
                ui.palette().muted);
  });
}

}  // namespace

std::string_view preset_menu(Ui& ui, Rect area) {
  const Lab& lab = *ui.app.experiment().lab;
  std::vector<Option> items{{lab.defaults.name, lab.defaults.title, lab.defaults.help}};
  for (const Preset& preset : lab.presets)
    items.push_back({preset.name, preset.title, preset.help});
  const Preset* const chosen = ui.app.experiment().preset;
  const Preset& shown = chosen != nullptr ? *chosen : lab.defaults;
  const bool unedited = ui.app.is_unedited();
  if (const auto picked =
          menu(ui, "preset", area, tr(unedited ? shown.title : N_("Your own experiment")),
               {N_("Preset"), items})) {
    ui.attempt([&] { ui.app.choose_preset(*picked == 0 ? nullptr : &lab.presets[*picked - 1]); });
  }
  return unedited ? shown.help : "";
}

void guided_setting(Ui& ui, Rect& page) {
  if (ui.app.guide() == nullptr) return;
  const std::string key = ui.app.guide()->control;
  const Experiment experiment = ui.app.experiment();
  // The panel has no row for a key that only some kinds of agent have.
  const bool has_no_row = find_setting(agent_settings(*experiment.lab), key) != nullptr &&
                          find_setting(shared_settings(*experiment.lab), key) == nullptr;
  if (is_shown(ui, Panel::kSettings) && !has_no_row) return;
  const auto offer = [&](const Setting& setting, const Value* value, Color color) {
    page.top = kGap + growing_card(ui, "guided", page, [&](Rect& column) {
                 column = column.inset(std::max(6.F, column.width() / 2 - 200), 2);
                 const Rect start = column;
                 ui.as_panel(Panel::kSettings, [&] {
                   setting_row(ui, column, setting, key, value, color);
                   ui.note_if_pointed_at(
                       key, {start.left - 8, start.top - 5, start.right + 8, column.top});
                 });
                 column.top -= 5;
               });
  };
  if (const Setting* setting = find_setting(experiment.values.settings(), key))
    return offer(*setting, &experiment.values[*setting], ui.palette().ink);
  if (const Setting* setting = find_setting(agent_settings(*experiment.lab), key))
    return offer(*setting, experiment.common_value(*setting), ui.palette().ink);
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const Values& values = experiment.agents[agent].values;
    for (const Setting* setting : values.settings()) {
      if (agent_key(agent, *setting) == key)
        offer(*setting, &values[*setting], ui.palette().agents.at(agent).color);
    }
  }
}

float settings_panel(Ui& ui, Rect column) {
  const Experiment experiment = ui.app.experiment();  // a copy, because any control may change it
  const float top = column.top;
  if (ui.app.framing().lock.has(Panel::kSettings)) {
    Rect row = column.cut_top(22, 6);
    ui.canvas.chip(row, N_("This link locks the settings"), ui.palette().warning);
  }
  heading(ui, column, N_("Preset"));
  const std::string_view help = preset_menu(ui, column.cut_top(touchable(32), 6));
  if (!help.empty()) column.cut_top(ui.canvas.paragraph(column, help, {12}, ui.palette().muted), 3);
  divider(ui, column);
  agents(ui, column, experiment);
  divider(ui, column);
  every_agent(ui, column, experiment);
  divider(ui, column);
  heading(ui, column, N_("Experiment"));
  setting_rows(ui, column, "experiment", that_apply(experiment.values),
               [&](const Setting& setting) {
                 setting_row(ui, column, setting, std::string(setting.key),
                             &experiment.values[setting], ui.palette().muted);
               });
  divider(ui, column);
  column.cut_top(ui.canvas.paragraph(column,
                                     N_("A tag says whose default it is. Click a name for help."),
                                     kSmall, ui.palette().muted));
  return column.top - top;
}

}  // namespace lslab
