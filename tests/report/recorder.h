#pragma once

#include <algorithm>
#include <cmath>
#include <string>

#include <doctest/doctest.h>

#include "experiment/link.h"
#include "report/learning_chart.h"

namespace lslab {

// Keeps the words, and notes any shape at a place that is not finite.
class Recorder final : public Canvas {
 public:
  std::string words;
  bool finite = true;
  int bands = 0;

  [[nodiscard]] const Palette& palette() const override { return palette_; }
  void polyline(std::span<const Point> points, Stroke /*stroke*/) override { note(points); }
  void band(std::span<const Point> upper, std::span<const Point> lower, Color /*color*/) override {
    note(upper);
    note(lower);
    ++bands;
  }
  void triangle(Point a, Point b, Point c, Color /*color*/) override { note(std::array{a, b, c}); }
  void box(Rect rect, Color /*color*/, float /*radius*/) override {
    note(std::array{rect.centre()});
  }
  void frame(Rect rect, Stroke /*stroke*/, float /*radius*/) override {
    note(std::array{rect.centre()});
  }
  void disc(Point centre, float /*radius*/, Color /*color*/) override { note(std::array{centre}); }
  void push_clip(Rect /*rect*/) override {}
  void pop_clip() override {}

 protected:
  void glyphs(Point start, std::string_view text, Font /*font*/, Color /*color*/) override {
    note(std::array{start});
    words += std::string(text) + "|";
  }
  [[nodiscard]] float advance(std::string_view text, Font font) const override {
    return 0.5F * font.size * static_cast<float>(text.size());
  }

 private:
  Palette palette_ = palette_for(parse_link(""), false);

  void note(std::span<const Point> points) {
    finite &= std::ranges::all_of(points, [](Point p) { return std::isfinite(p.x + p.y); });
  }
};

inline void require_sound(const Recorder& canvas) {
  REQUIRE(canvas.finite);
  REQUIRE(canvas.words.find("nan") == std::string::npos);
  REQUIRE(canvas.words.find("inf") == std::string::npos);
}

}  // namespace lslab
