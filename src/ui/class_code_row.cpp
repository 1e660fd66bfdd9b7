#include "core/language.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {

void class_code_row(Ui& ui, Rect& column, const std::string& code) {
  const Palette& palette = ui.palette();
  column.cut_top(ui.canvas.paragraph(column,
                                     N_("In a class? Send this code to your lecturer. It holds "
                                        "your choices and nothing about you."),
                                     {12}, palette.muted),
                 4);
  constexpr Font kFont{15, true, true};
  const float text_width = ui.canvas.width(code, kFont);
  Rect row = column.cut_top(control_height(), 4);
  const bool beside = text_width + 110 < row.width();
  ui.canvas.text(beside ? row.cut_left(text_width, 14) : row, code, kFont, palette.reference);
  if (!beside) row = column.cut_top(control_height(), 4);
  const bool copied = ui.state.copied == code;
  if (button(ui, "copy-code", row.cut_left(96), {.label = copied ? N_("Copied") : N_("Copy code")})
          .clicked) {
    ui.copy(code);
  }
  column.cut_top(6);
}

}  // namespace lslab
