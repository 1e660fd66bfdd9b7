// Small parts of the panels that show a playback.
#include <algorithm>

#include "core/language.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {

void focused_heading(Ui& ui, Rect row, std::string_view heading, std::optional<int> agent) {
  const auto& playback = *ui.app.playback();
  const int shown = agent.value_or(playback.focus());
  lead_heading(ui, row, heading);
  const std::string label = playback.labels().at(shown);
  row.left = std::max(row.left, row.right - ui.canvas.width(label, kBody) - 28);
  ui.canvas.swatch(row, shown);
  ui.canvas.text(row, label, kBody, ui.palette().ink);
}

bool offers_formula(const Ui& ui, int agent) {
  if (ui.app.guide() != nullptr || ui.app.framing().lock.has(Panel::kSettings)) return false;
  if (agent == kLabsFormula) return true;
  const AgentChoice& choice = ui.app.experiment().agents.at(agent);
  return choice.kind->as_formula != nullptr || choice.values.has_formula();
}

void formula_button(Ui& ui, const std::string& id, Rect area, int agent) {
  const bool typed = ui.app.experiment().agents.at(agent).values.has_formula();
  if (button(ui, id, area,
             {.label = typed ? N_("Edit formula") : N_("Make it yours"),
              .accent = true,
              .tip = typed ? "" : N_("Add a copy of this agent, whose formula you can change.")})
          .clicked)
    ui.after_frame([&app = ui.app, agent] { app.open_editor(agent); });
}

bool heading_with_terms(Ui& ui, Rect& area, std::string_view heading, std::span<const Term> terms,
                        std::optional<int> shown) {
  constexpr Font kFont{12.5};
  Rect header = area.cut_top(control_height(), 2);
  const bool explaining = ui.unfolded("glossary", false);
  ui.unfolded("glossary", button_at_right(ui, "glossary", header,
                                          {.label = N_("Terms"),
                                           .on = explaining,
                                           .tip = N_("What the words and symbols mean"),
                                           .role = Role::kToggle}));
  const int agent = shown.value_or(ui.app.playback()->focus());
  std::optional<Rect> offer;
  const bool is_open = ui.app.editor() != nullptr && ui.app.editor()->agent == agent;
  if (offers_formula(ui, agent) && !explaining && !is_open) {
    constexpr float kSwatchAndGaps = 48;
    const float width = ui.canvas.width(N_("Make it yours"), kControlFont) + 22;
    const float needed = ui.canvas.width(heading, kHeading) + kSwatchAndGaps + width +
                         ui.canvas.width(ui.app.playback()->labels().at(agent), kBody);
    offer = header.width() >= needed ? header.cut_right(width, 6)
                                     : area.cut_bottom(control_height(), 4);
  }
  header.cut_right(4);
  focused_heading(ui, header, heading, agent);
  if (offer) formula_button(ui, "make-yours", *offer, agent);
  if (!explaining) return false;
  float names = 0;
  for (const Term& term : terms)
    names = std::max(names, ui.canvas.width(term.name, {kFont.size, true}));
  for (const auto& [name, meaning] : terms) {
    Rect row = area;
    ui.canvas.paragraph(row.cut_left(names + 10), name, {kFont.size, true}, ui.palette().ink);
    area.cut_top(ui.canvas.paragraph(row, meaning, kFont, ui.palette().ink), 6);
  }
  return true;
}

}  // namespace lslab
