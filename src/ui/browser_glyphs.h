#pragma once

namespace lslab {

// ImGui sizes a font by its line, and CSS by its em: this is Noto Sans's ascent plus descent.
constexpr float kLinePerEm = 1.362F;

// Our font is cut to the characters of our English text. This lets the browser draw any others,
// such as Japanese, for the font that was added last.
void fall_back_on_browser_glyphs(bool bold);
// After the browser has loaded another font. Not during a frame.
void forget_glyphs();

}  // namespace lslab
