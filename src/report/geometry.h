// In CSS pixels, with y downwards.
#pragma once

namespace lslab {

struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
};

struct Rect {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  static Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
            centre.y + height / 2};
  }

  [[nodiscard]] float width() const { return right - left; }
  [[nodiscard]] float height() const { return bottom - top; }
  [[nodiscard]] Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  [[nodiscard]] Rect inset(float x, float y) const {
    return {left + x, top + y, right - x, bottom - y};
  }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom;
  }

  // Each takes a strip, and then a gap, off one side, and returns the strip.
  Rect cut_top(float size, float gap = 0) {
    const Rect strip{left, top, right, top + size};
    top += size + gap;
    return strip;
  }
  Rect cut_bottom(float size, float gap = 0) {
    const Rect strip{left, bottom - size, right, bottom};
    bottom -= size + gap;
    return strip;
  }
  Rect cut_left(float size, float gap = 0) {
    const Rect strip{left, top, left + size, bottom};
    left += size + gap;
    return strip;
  }
  Rect cut_right(float size, float gap = 0) {
    const Rect strip{right - size, top, right, bottom};
    right -= size + gap;
    return strip;
  }
};

}  // namespace lslab
