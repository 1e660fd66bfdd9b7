// The panels that labs share. Each draws itself into the area that the layout gives it, and acts on
// the app directly.
#pragma once

#include "ui/slots.h"

namespace lslab {

// What a lab with runs puts round the settings, the transport and the curves.
struct RunPanels {
  struct Part {
    std::function<void(Ui&, Rect)> draw;
    float height = 0;  // in one column
  };
  Part stage;
  Part reasons;
  Part beside_curves;
  Part inside{};  // for a lab with that view
  // Of the width beside the settings, if the reasons need more than what is below them.
  float reasons_share = 0;
  // The stage takes the whole width, and the reasons go beside the curves.
  bool wide_stage = false;
  // A control of its own, cut off the right of the transport.
  std::function<void(Ui&, Rect& row)> transport_extra;
};

// Draws downwards from the top of `column`, and returns the height used.
float settings_panel(Ui& ui, Rect column);
// The bar of the lab's views. Returns the one that was chosen in this frame.
std::optional<PageView> view_choice(Ui& ui, Rect area, PageView shown);
// The one setting that a lesson points at, if it does, cut off the top of `page`.
void guided_setting(Ui& ui, Rect& page);
// Returns the present preset's help, or nothing once it has been edited.
std::string_view preset_menu(Ui& ui, Rect area);

void transport_panel(Ui& ui, Rect area, const RunPanels& panels);
float transport_height(const Ui& ui, float width, const RunPanels& panels);
// The transport's shortcuts. Returns whether `key` is one.
bool transport_key(Ui& ui, std::string_view key, bool down);

// Fills `row` with the progress, Cancel and Resume, and returns true, unless the work is done.
bool progress_row(Ui& ui, Rect& row, LongWork& work, const std::string& id = "");
// The estimate and a Run button, in the middle of `area`.
void offer_to_run(Ui& ui, Rect area, LongWork& work);

void curves_panel(Ui& ui, Rect area);
// Buttons for the lab's measures, cut off the right of `row`.
void choose_measure(Ui& ui, const std::string& id, Rect& row, int& measure);

// A heading on the left of `row`, and on the right the agent, which is the focused one unless
// given.
void focused_heading(Ui& ui, Rect row, std::string_view heading, std::optional<int> agent = {});
// Whether the agent's formula, or `kLabsFormula`, may be opened in the editor.
bool offers_formula(const Ui& ui, int agent);
// "Make it yours", or for a typed agent "Edit".
void formula_button(Ui& ui, const std::string& id, Rect area, int agent);

struct Term {
  std::string_view name;
  std::string_view meaning;
};
// The same off the top of `area`, with buttons for its formula and for the terms. Returns whether
// it has filled the rest with those.
bool heading_with_terms(Ui& ui, Rect& area, std::string_view heading, std::span<const Term> terms,
                        std::optional<int> shown = {});
// A finished game or set of ratings, cut off the top of `column`.
void class_code_row(Ui& ui, Rect& column, const std::string& code);

}  // namespace lslab
