// Writes a Canvas's shapes as SVG, with text that stays text.
#pragma once

#include <string>

#include "report/canvas.h"

namespace lslab {

class SvgCanvas final : public Canvas {
 public:
  explicit SvgCanvas(const Palette& palette) : palette_(palette) {}

  // The whole file. `link` reproduces the picture's numbers.
  [[nodiscard]] std::string document(Point size, std::string_view title,
                                     std::string_view link) const;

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
  void line_of_text(Point anchor, std::string_view text, Font font, Color color,
                    Align align) override;
  void glyphs(Point start, std::string_view text, Font font, Color color) override;
  [[nodiscard]] float advance(std::string_view text, Font font) const override;

 private:
  Palette palette_;
  std::string body_;
  int clips_ = 0;
  float baseline_ = 0;  // of the text being written
};

}  // namespace lslab
