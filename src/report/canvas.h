// Pictures are laid out once, as the few plain shapes below. What paints the shapes (the page's
// ImGui draw list, or a test's recorder) is a subclass.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "report/geometry.h"
#include "report/palette.h"

namespace lslab {

struct Font {
  float size = 13;
  bool bold = false;
  bool literal = false;  // for a user's text: no subscripts, and no translation
};

constexpr Font kSmall{11.5};
constexpr Font kBody{13};
constexpr Font kStrong{13, true};
constexpr Font kHeading{14.5, true};

enum class Align : std::uint8_t { kLeft, kCentre, kRight };

// Calls `draw` for each stretch of a line that is drawn. Dashes are measured along x: by length, a
// noisy curve would crumble into specks.
void for_each_dash(std::span<const Point> points, Dashes dashes,
                   const std::function<void(std::span<const Point>)>& draw);

class Canvas {
 public:
  virtual ~Canvas() = default;

  [[nodiscard]] virtual const Palette& palette() const = 0;
  virtual void polyline(std::span<const Point> points, Stroke stroke) = 0;
  // The area between two lines that share their x values.
  virtual void band(std::span<const Point> upper, std::span<const Point> lower, Color color) = 0;
  virtual void triangle(Point a, Point b, Point c, Color color) = 0;
  virtual void box(Rect rect, Color color, float radius) = 0;
  virtual void frame(Rect rect, Stroke stroke, float radius) = 0;
  virtual void disc(Point centre, float radius, Color color) = 0;
  virtual void push_clip(Rect rect) = 0;
  virtual void pop_clip() = 0;

  void line(Point from, Point to, Stroke stroke);
  void ring(Point centre, float radius, Color color);  // hides what is inside it
  // A dot, or an arrow if the value is off the scale in the direction `beyond`: a dot at the edge
  // would be read as a number.
  void mark(Point at, Point beyond, float radius, Color color);
  void meter(Rect bar, double share, Color color);

  // One line of text, centred on the box's height. It shrinks a little, and is then cut short,
  // to fit the width. "R_{c}" has a subscript.
  void text(Rect box, std::string_view text, Font font, Color color, Align align = Align::kLeft);
  // The same, placed by a point and never shrunk.
  void label(Point anchor, std::string_view text, Font font, Color color,
             Align align = Align::kLeft);
  [[nodiscard]] float width(std::string_view text, Font font) const;

  // Wraps from the top of the box, and returns the height used.
  float paragraph(Rect box, std::string_view text, Font font, Color color,
                  Align align = Align::kLeft);
  [[nodiscard]] float paragraph_height(std::string_view text, Font font, float width) const;

  // A word on a tinted pill, cut off the left of `row`.
  void chip(Rect& row, std::string_view text, Color color);
  // An agent's line, cut off the left of `row`.
  void swatch(Rect& row, int agent);

 protected:
  // Hears each line or paragraph whole, and whether it had to be cut short.
  virtual void shown(Rect /*box*/, std::string_view /*text*/, Font /*font*/, bool /*cut*/) {}
  // Text that fits. `anchor` is on its middle line: at its left end, centre or right end.
  virtual void line_of_text(Point anchor, std::string_view text, Font font, Color color,
                            Align align);
  // Plain text, from the left end of its middle line.
  virtual void glyphs(Point start, std::string_view text, Font font, Color color) = 0;
  [[nodiscard]] virtual float advance(std::string_view text, Font font) const = 0;

 private:
  // Returns whether all of it fitted.
  bool fit(Rect box, std::string_view text, Font font, Color color, Align align);
  [[nodiscard]] float measure(std::string_view text, Font font) const;
  // Removes the words that fit from the front of `text`, and returns them.
  std::string_view next_line(std::string_view& text, Font font, float room) const;
};

}  // namespace lslab
