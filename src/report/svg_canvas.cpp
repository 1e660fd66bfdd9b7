#include "report/svg_canvas.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <vector>

namespace lslab {
namespace {

// Noto Sans's advances from the space to the tilde, in hundredths of an em. The fonts that stand in
// for it differ a little, so `advance` adds a margin.
constexpr std::array<std::uint8_t, 95> kAdvances{
    26, 27, 41, 65, 57, 83, 73, 22, 30, 30, 55, 57, 27, 32, 27, 37, 57, 57, 57, 57, 57, 57, 57, 57,
    57, 57, 27, 27, 57, 57, 57, 43, 90, 64, 65, 63, 73, 56, 52, 73, 74, 34, 27, 62, 52, 91, 76, 78,
    60, 78, 62, 55, 56, 73, 60, 93, 59, 57, 57, 33, 37, 33, 57, 44, 28, 56, 62, 48, 62, 56, 34, 62,
    62, 26, 26, 53, 26, 94, 62, 60, 62, 62, 41, 48, 36, 62, 51, 79, 53, 51, 47, 38, 55, 38, 57};
constexpr int kOtherAdvance = 60;
constexpr float kBoldWidening = 1.04F;
constexpr float kOnScreen = 1.5;  // pixels for each unit, where nothing else gives it a size
constexpr float kMiddleToBaseline = 0.35F;  // ems

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : text) {
    result += c == '&' || c == '<' || c == '>' ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return result;
}

// `kind` is "fill" or "stroke".
std::string paint(std::string_view kind, Color color) {
  std::string text = fmt::format(R"({}="#{:06x}")", kind, color.rgb);
  if (color.alpha < 1) text += fmt::format(R"( {}-opacity="{:.2f}")", kind, color.alpha);
  return text;
}

std::string outline(Stroke stroke) {
  return fmt::format(R"(fill="none" {} stroke-width="{}")", paint("stroke", stroke.color),
                     stroke.width);
}

std::string coordinates(std::span<const Point> points) {
  std::string text;
  for (const Point p : points) text += fmt::format("{:.1f},{:.1f} ", p.x, p.y);
  return text;
}

std::string rectangle(Rect rect, float radius, std::string_view style) {
  // The edges are rounded, not the size, so that neighbours still meet.
  for (float* edge : {&rect.left, &rect.top, &rect.right, &rect.bottom})
    *edge = std::round(*edge * 10) / 10;
  return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}" {}/>)"
                     "\n",
                     rect.left, rect.top, rect.width(), rect.height(), radius, style);
}

}  // namespace

std::string SvgCanvas::document(Point size, std::string_view title, std::string_view link) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{6}" height="{7}" viewBox="0 0 {0} {1}" )"
      R"(font-family="'Noto Sans', Helvetica, Arial, sans-serif" stroke-linejoin="round">)"
      "\n<title>{2}</title>\n<metadata>{3}</metadata>\n{4}{5}</svg>\n",
      size.x, size.y, escaped(title), escaped(link),
      rectangle({0, 0, size.x, size.y}, 0, paint("fill", palette_.panel)), body_,
      kOnScreen * size.x, kOnScreen * size.y);
}

void SvgCanvas::polyline(std::span<const Point> points, Stroke stroke) {
  std::string path;
  for_each_dash(points, stroke.dashes,
                [&](std::span<const Point> dash) { path += "M" + coordinates(dash); });
  if (!path.empty()) body_ += fmt::format("<path d=\"{}\" {}/>\n", path, outline(stroke));
}

void SvgCanvas::band(std::span<const Point> upper, std::span<const Point> lower, Color color) {
  const std::vector<Point> back(lower.rbegin(), lower.rend());
  body_ += fmt::format("<polygon points=\"{}{}\" {}/>\n", coordinates(upper), coordinates(back),
                       paint("fill", color));
}

void SvgCanvas::triangle(Point a, Point b, Point c, Color color) {
  band(std::array{a, b, c}, {}, color);
}

void SvgCanvas::box(Rect rect, Color color, float radius) {
  // Softened edges would show as seams between the cells of a map.
  body_ += rectangle(
      rect, radius, paint("fill", color) + (radius == 0 ? R"( shape-rendering="crispEdges")" : ""));
}

void SvgCanvas::frame(Rect rect, Stroke stroke, float radius) {
  body_ += rectangle(rect, radius, outline(stroke));
}

void SvgCanvas::disc(Point centre, float radius, Color color) {
  body_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" {}/>\n", centre.x, centre.y,
                       radius, paint("fill", color));
}

void SvgCanvas::push_clip(Rect rect) {
  body_ += fmt::format(R"(<clipPath id="clip{0}">{1}</clipPath><g clip-path="url(#clip{0}){2}>)",
                       clips_++, rectangle(rect, 0, ""), '"');
}

void SvgCanvas::pop_clip() { body_ += "</g>\n"; }

// The viewer aligns it, since its font may be another.
void SvgCanvas::line_of_text(Point anchor, std::string_view text, Font font, Color color,
                             Align align) {
  if (text.empty()) return;
  constexpr std::array<std::string_view, 3> kAnchors{"start", "middle", "end"};
  body_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" {}{}>)", anchor.x,
                       anchor.y + kMiddleToBaseline * font.size,
                       kAnchors.at(static_cast<std::size_t>(align)), paint("fill", color),
                       font.bold ? R"( font-weight="600")" : "");
  baseline_ = anchor.y;
  Canvas::line_of_text(anchor, text, font, color, align);
  body_ += "</text>\n";
}

void SvgCanvas::glyphs(Point start, std::string_view text, Font font, Color /*color*/) {
  if (text.empty()) return;
  const std::string drop =
      start.y == baseline_ ? "" : fmt::format(R"( dy="{:.1f}")", start.y - baseline_);
  body_ += fmt::format(R"(<tspan font-size="{:.3g}"{}>{}</tspan>)", font.size, drop, escaped(text));
  baseline_ = start.y;
}

float SvgCanvas::advance(std::string_view text, Font font) const {
  int total = 0;
  for (const unsigned char byte : text) {
    if (byte >= ' ' && byte <= '~') total += kAdvances.at(byte - ' ');
    // The first byte of a longer character. From U+3000 on they are square.
    if (byte >= 0xc0) total += byte >= 0xe3 ? 100 : kOtherAdvance;
  }
  return static_cast<float>(total) * font.size / 97 * (font.bold ? kBoldWidening : 1);
}

}  // namespace lslab
