#include "ui/imgui_canvas.h"

#include <cfloat>
#include <cmath>
#include <memory>
#include <utility>

#include "ui/browser_glyphs.h"

namespace lslab {
namespace {

float pixel_ratio() { return ImGui::GetIO().DisplayFramebufferScale.x; }
float on_device_pixel(float x) { return std::round(x * pixel_ratio()) / pixel_ratio(); }

ImFont* add_font(std::string& file, bool bold) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), 16,
                                             &config);
  fall_back_on_browser_glyphs(bold);
  return ImGui::GetIO().Fonts->Fonts.back();
}

}  // namespace

ImU32 to_imgui(Color color) {
  return IM_COL32(color.rgb >> 16U, (color.rgb >> 8U) & 255U, color.rgb & 255U,
                  std::lround(255 * color.alpha));
}

ImGuiCanvas::ImGuiCanvas(std::string regular_font, std::string bold_font)
    : regular_file_(std::move(regular_font)),
      bold_file_(std::move(bold_font)),
      regular_(add_font(regular_file_, false)),
      bold_(add_font(bold_file_, true)) {}

void ImGuiCanvas::start_frame(const Palette& palette, Outline* outline) {
  outline_ = outline;
  cut_short_.clear();
  palette_ = palette;
  texts_.clear();
  // ImGui does this only for the font that its own widgets use.
  for (ImFont* font : {regular_, bold_}) font->CurrentRasterizerDensity = pixel_ratio();
}

void ImGuiCanvas::paint_to(ImDrawList* list) {
  list_ = list;
  list->_FringeScale = 1 / pixel_ratio();  // edges soften over one device pixel
}

void ImGuiCanvas::polyline(std::span<const Point> points, Stroke stroke) {
  for_each_dash(points, stroke.dashes, [&](std::span<const Point> dash) {
    for (const Point point : dash) list_->PathLineTo(to_imgui(point));
    list_->PathStroke(to_imgui(stroke.color), 0, stroke.width);
  });
}

void ImGuiCanvas::band(std::span<const Point> upper, std::span<const Point> lower, Color color) {
  // Bare quads: softened edges would show as seams between them.
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  const ImU32 fill = to_imgui(color);
  for (std::size_t i = 1; i < upper.size(); ++i) {
    list_->PrimReserve(6, 4);
    list_->PrimQuadUV(to_imgui(upper[i - 1]), to_imgui(upper[i]), to_imgui(lower[i]),
                      to_imgui(lower[i - 1]), white, white, white, white, fill);
  }
}

void ImGuiCanvas::triangle(Point a, Point b, Point c, Color color) {
  // ImGui softens the edges of clockwise shapes only.
  if ((b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x)) std::swap(b, c);
  list_->AddTriangleFilled(to_imgui(a), to_imgui(b), to_imgui(c), to_imgui(color));
}

void ImGuiCanvas::box(Rect rect, Color color, float radius) {
  list_->AddRectFilled({on_device_pixel(rect.left), on_device_pixel(rect.top)},
                       {on_device_pixel(rect.right), on_device_pixel(rect.bottom)}, to_imgui(color),
                       radius);
}

void ImGuiCanvas::frame(Rect rect, Stroke stroke, float radius) {
  list_->AddRect({on_device_pixel(rect.left), on_device_pixel(rect.top)},
                 {on_device_pixel(rect.right), on_device_pixel(rect.bottom)},
                 to_imgui(stroke.color), radius, 0, stroke.width);
}

void ImGuiCanvas::disc(Point centre, float radius, Color color) {
  list_->AddCircleFilled(to_imgui(centre), radius, to_imgui(color));
}

void ImGuiCanvas::push_clip(Rect rect) {
  list_->PushClipRect({rect.left, rect.top}, {rect.right, rect.bottom}, true);
}

void ImGuiCanvas::pop_clip() { list_->PopClipRect(); }

void ImGuiCanvas::shown(Rect box, std::string_view text, Font font, bool cut) {
  texts_.emplace_back(text);
  if (cut) cut_short_.emplace_back(text);
  if (outline_ != nullptr) outline_->add_text(box, text, font.bold && font.size >= kHeading.size);
}

void ImGuiCanvas::glyphs(Point start, std::string_view text, Font font, Color color) {
  if (text.empty()) return;
  const float size = std::round(font.size * kLinePerEm);
  const Point wanted{start.x, start.y - size / 2 - 0.5F};
  const ImVec2 whole{std::floor(wanted.x), std::floor(wanted.y)};
  const int first = list_->VtxBuffer.Size;
  list_->AddText(font.bold ? bold_ : regular_, size, whole, to_imgui(color),
                 std::to_address(text.begin()), std::to_address(text.end()));
  // ImGui places text on whole CSS pixels, which blurs it where those are not device pixels.
  const float shift_x = on_device_pixel(wanted.x) - whole.x;
  for (int i = first; i < list_->VtxBuffer.Size; ++i) {
    ImVec2& position = list_->VtxBuffer[i].pos;
    position = {position.x + shift_x,
                on_device_pixel(position.y + on_device_pixel(wanted.y) - whole.y + 0.01F)};
  }
}

float ImGuiCanvas::advance(std::string_view text, Font font) const {
  if (text.empty()) return 0;
  return (font.bold ? bold_ : regular_)
      ->CalcTextSizeA(std::round(font.size * kLinePerEm), FLT_MAX, 0, std::to_address(text.begin()),
                      std::to_address(text.end()))
      .x;
}

}  // namespace lslab
