#include "report/canvas.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

float line_height(Font font) { return std::round(font.size * 1.4F); }

// Calls `visit(text, font, drop)` for each plain stretch and each subscript.
template <class Visit>
void for_each_run(std::string_view text, Font font, Visit visit) {
  while (!text.empty()) {
    const std::size_t open = text.find("_{");
    const std::size_t close = text.find('}', open);
    if (font.literal || close == std::string_view::npos) return visit(text, font, 0.F);
    visit(text.substr(0, open), font, 0.F);
    visit(text.substr(open + 2, close - open - 2), Font{font.size * 0.78F, font.bold},
          font.size * 0.28F);
    text.remove_prefix(close + 1);
  }
}

void drop_last_character(std::string& text) {
  while (text.size() > 1 && (static_cast<unsigned char>(text.back()) & 0xc0U) == 0x80)
    text.pop_back();
  text.pop_back();
}

std::string_view worded(std::string_view text, Font font) { return font.literal ? text : tr(text); }

// Where a line may next end, after `from`: at a space, or beside a Japanese character unless that
// would part a bracket or a stop from its word.
std::size_t next_break(std::string_view text, std::size_t from) {
  constexpr std::string_view kNeverFirst = "、。）」：？！・ーっゃゅょァィゥェォッャュョ";
  constexpr std::string_view kNeverLast = "（「";
  const auto wide_at = [&](std::size_t at) {
    return static_cast<unsigned char>(text[at]) >= 0xe3;  // U+3000 and up
  };
  for (std::size_t at = from + 1; at < text.size(); ++at) {
    if (text[at] == ' ') return at;
    const bool after_wide = at >= 3 && wide_at(at - 3);
    if (after_wide && kNeverLast.find(text.substr(at - 3, 3)) != std::string_view::npos) continue;
    if (wide_at(at) ? kNeverFirst.find(text.substr(at, 3)) == std::string_view::npos
                    : after_wide && (static_cast<unsigned char>(text[at]) & 0xc0U) != 0x80)
      return at;
  }
  return text.size();
}

// How much of a text lies to the left of its anchor.
float share_before(Align align) { return static_cast<float>(align) / 2; }

}  // namespace

void for_each_dash(std::span<const Point> points, Dashes dashes,
                   const std::function<void(std::span<const Point>)>& draw) {
  if (points.size() < 2) return;
  if (dashes.empty()) return draw(points);
  std::vector<Point> stretch{points[0]};
  const auto extend = [&](Point p) {
    if (p.x != stretch.back().x || p.y != stretch.back().y) stretch.push_back(p);
  };
  std::size_t dash = 0;
  float left = dashes[0];
  for (const Point to : points.subspan(1)) {
    while (to.x - stretch.back().x > left) {
      const Point from = stretch.back();
      const Point end = from + (to - from) * (left / (to.x - from.x));
      extend(end);
      if (dash % 2 == 0) draw(stretch);
      stretch = {end};
      left = dashes[++dash % dashes.size()];
    }
    left -= to.x - stretch.back().x;
    extend(to);
  }
  if (dash % 2 == 0) draw(stretch);
}

void Canvas::line(Point from, Point to, Stroke stroke) { polyline(std::array{from, to}, stroke); }

void Canvas::ring(Point centre, float radius, Color color) {
  disc(centre, radius, color);
  disc(centre, radius - 1.75F, palette().panel);
}

void Canvas::mark(Point at, Point beyond, float radius, Color color) {
  if (beyond.x == 0 && beyond.y == 0) return disc(at, radius, color);
  const Point back = at - beyond * (0.7F * radius);
  const Point side = Point{beyond.y, beyond.x} * (1.2F * radius);
  triangle(at + beyond * (1.5F * radius), back + side, back - side, color);
}

void Canvas::meter(Rect bar, double share, Color color) {
  box(bar, palette().rule, 3);
  if (share > 0) box(bar.cut_left(bar.width() * static_cast<float>(share)), color, 3);
}

float Canvas::measure(std::string_view text, Font font) const {
  float total = 0;
  for_each_run(text, font, [&](std::string_view run, Font run_font, float /*drop*/) {
    total += advance(run, run_font);
  });
  return total;
}

float Canvas::width(std::string_view text, Font font) const {
  return measure(worded(text, font), font);
}

bool Canvas::fit(Rect box, std::string_view text, Font font, Color color, Align align) {
  constexpr float kSmallest = 10.5;
  const float room = box.width() + 0.5F;
  // More bytes than pixels cannot fit, and need not be measured.
  std::string part(text.substr(0, static_cast<std::size_t>(std::max(room, 0.F)) + 8));
  while (font.size > kSmallest && measure(part, font) > room) font.size -= 0.5F;
  const bool fits = measure(part, font) <= room;
  if (!fits) {
    while (!part.empty() && measure(part + "…", font) > room) drop_last_character(part);
    part += "…";
  }
  line_of_text({box.left + share_before(align) * box.width(), box.centre().y}, part, font, color,
               align);
  return fits;
}

void Canvas::text(Rect box, std::string_view text, Font font, Color color, Align align) {
  text = worded(text, font);
  shown(box, text, font, !fit(box, text, font, color, align));
}

void Canvas::line_of_text(Point anchor, std::string_view text, Font font, Color color,
                          Align align) {
  if (align != Align::kLeft) anchor.x -= share_before(align) * measure(text, font);
  for_each_run(text, font, [&](std::string_view run, Font run_font, float drop) {
    glyphs({anchor.x, anchor.y + drop}, run, run_font, color);
    anchor.x += advance(run, run_font);
  });
}

void Canvas::label(Point anchor, std::string_view text, Font font, Color color, Align align) {
  const float size = width(text, font);
  anchor.x += (0.5F - share_before(align)) * size;
  this->text(Rect::around(anchor, size, 0), text, font, color, align);
}

std::string_view Canvas::next_line(std::string_view& text, Font font, float room) const {
  std::size_t end = next_break(text, 0);
  float used = measure(text.substr(0, end), font);
  if (font.literal && used > room) {  // a user's text may be one long word
    std::string part(text.substr(0, end));
    while (characters(part) > 1 && measure(part, font) > room) drop_last_character(part);
    end = part.size();
  }
  while (end < text.size() && used <= room) {
    const std::size_t next = next_break(text, end);
    used += measure(text.substr(end, next - end), font);
    if (used <= room) end = next;
  }
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(end + (text.substr(end).starts_with(' ') ? 1 : 0));
  return line;
}

float Canvas::paragraph(Rect box, std::string_view text, Font font, Color color, Align align) {
  const float top = box.top;
  const std::string_view whole = text = worded(text, font);
  bool fits = true;
  while (!text.empty())
    fits &=
        fit(box.cut_top(line_height(font)), next_line(text, font, box.width()), font, color, align);
  shown({box.left, top, box.right, top + line_height(font)}, whole, font, !fits);
  return box.top - top;
}

float Canvas::paragraph_height(std::string_view text, Font font, float width) const {
  float height = 0;
  for (text = worded(text, font); !text.empty(); next_line(text, font, width))
    height += line_height(font);
  return height;
}

void Canvas::chip(Rect& row, std::string_view text, Color color) {
  constexpr Font kFont{12, true};
  const Rect pill = row.cut_left(std::min(width(text, kFont) + 18, row.width()), 6);
  box(pill, color.faded(0.14F), pill.height() / 2);
  this->text(pill.inset(5, 0), text, kFont, color, Align::kCentre);
}

void Canvas::swatch(Rect& row, int agent) {
  const Rect area = row.cut_left(22, 6);
  Stroke stroke = palette().agents.at(agent);
  stroke.width = 3;
  line({area.left, area.centre().y}, {area.right, area.centre().y}, stroke);
}

}  // namespace lslab
