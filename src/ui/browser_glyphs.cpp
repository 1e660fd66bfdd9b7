#include "ui/browser_glyphs.h"

#include <emscripten/val.h>
#include <imgui_internal.h>

#include <cmath>
#include <string>

namespace lslab {
namespace {

bool load_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/,
                ImWchar codepoint, ImFontGlyph* glyph, float* advance_only) {
  const float density = baked->RasterizerDensity;
  // See web/glyphs.js.
  const auto drawn = emscripten::val::module_property("drawGlyph")(
      static_cast<int>(codepoint), baked->Size / kLinePerEm * density, source->FontNo == 1,
      advance_only != nullptr);
  const float advance = drawn["advance"].as<float>() / density;
  if (advance_only != nullptr) {
    *advance_only = advance;
    return true;
  }
  const int width = drawn["width"].as<int>();
  const int height = drawn["height"].as<int>();
  const ImFontAtlasRectId place = ImFontAtlasPackAddRect(atlas, width, height);
  if (place == ImFontAtlasRectId_Invalid) return false;
  glyph->AdvanceX = advance;
  glyph->X0 = -drawn["x"].as<float>() / density;
  glyph->Y0 = std::round(baked->Ascent) - drawn["y"].as<float>() / density;
  glyph->X1 = glyph->X0 + static_cast<float>(width) / density;
  glyph->Y1 = glyph->Y0 + static_cast<float>(height) / density;
  glyph->Visible = 1;
  glyph->PackId = place;
  const auto pixels = drawn["pixels"].as<std::string>();
  ImFontAtlasBakedSetFontGlyphBitmap(
      atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, place),
      reinterpret_cast<const unsigned char*>(pixels.data()), ImTextureFormat_Alpha8, width);
  return true;
}

}  // namespace

void fall_back_on_browser_glyphs(bool bold) {
  static ImFontLoader loader;
  loader.FontBakedLoadGlyph = load_glyph;
  ImFontConfig config;
  config.MergeMode = true;
  config.FontNo = bold ? 1 : 0;
  config.FontLoader = &loader;
  ImGui::GetIO().Fonts->AddFont(&config);
}

void forget_glyphs() {
  ImFontAtlas* const atlas = ImGui::GetIO().Fonts;
  for (ImFont* font : atlas->Fonts) ImFontAtlasFontDiscardBakes(atlas, font, 0);
}

}  // namespace lslab
