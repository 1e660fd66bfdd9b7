// Paints a Canvas's shapes to the draw list of ImGui's current window.
#pragma once

#include <imgui.h>

#include <string>
#include <vector>

#include "app/outline.h"
#include "report/canvas.h"

namespace lslab {

inline ImVec2 to_imgui(Point p) { return {p.x, p.y}; }
ImU32 to_imgui(Color color);

class ImGuiCanvas final : public Canvas {
 public:
  // Takes TrueType files.
  ImGuiCanvas(std::string regular_font, std::string bold_font);

  // Its texts go into `outline`, if there is one.
  void start_frame(const Palette& palette, Outline* outline);
  void stop_outlining() { outline_ = nullptr; }
  // To be called inside each new window: `list` is where shapes go from now on.
  void paint_to(ImDrawList* list);
  [[nodiscard]] ImDrawList* list() const { return list_; }
  // Every text of this frame, so that tests can read the page.
  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }
  [[nodiscard]] const std::vector<std::string>& texts_cut_short() const { return cut_short_; }

  [[nodiscard]] const Palette& palette() const override { return palette_; }
  void polyline(std::span<const Point> points, Stroke stroke) override;
  void band(std::span<const Point> upper, std::span<const Point> lower, Color color) override;
  void triangle(Point a, Point b, Point c, Color color) override;
  void box(Rect rect, Color color, float radius) override;
  void frame(Rect rect, Stroke stroke, float radius) override;
  void disc(Point centre, float radius, Color color) override;
  void push_clip(Rect rect) override;
  void pop_clip() override;

 protected:
  void shown(Rect box, std::string_view text, Font font, bool cut) override;
  void glyphs(Point start, std::string_view text, Font font, Color color) override;
  [[nodiscard]] float advance(std::string_view text, Font font) const override;

 private:
  std::string regular_file_;  // ImGui reads these for as long as it runs
  std::string bold_file_;
  ImFont* regular_;
  ImFont* bold_;
  Palette palette_;
  ImDrawList* list_ = nullptr;
  std::vector<std::string> texts_;
  std::vector<std::string> cut_short_;
  Outline* outline_ = nullptr;
};

}  // namespace lslab
