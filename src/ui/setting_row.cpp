#include "ui/setting_row.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/widgets.h"

namespace lslab {
namespace {

Axis axis_of(const Slider& slider) { return {slider.min, slider.max, 0, 1, slider.logarithmic}; }

// About a hundred stops along the slider, each a short number.
std::string value_at(const Slider& slider, bool whole, double position) {
  const double x = axis_of(slider).value(static_cast<float>(position));
  const double span = slider.logarithmic ? x : (slider.max - slider.min) / 2;
  const double stop = std::pow(10, std::floor(std::log10(span)) - 1);
  const double step = whole ? std::max(stop, 1.0) : stop;
  return fmt::format("{:.6g}", std::round(x / step) * step);
}

std::string_view short_origin(Origin origin) {
  if (origin == Origin::kPaper) return "paper";
  return origin == Origin::kSutton ? "Sutton" : "ours";
}

float box_width(const Setting& setting) {
  if (setting.notation != nullptr) return 124;
  return setting.slider ? 58 : 88;
}

std::optional<std::string> choose_example(Ui& ui, Rect row, const Notation& notation,
                                          const std::string& key, const Value* value) {
  const auto examples = notation.examples;
  const auto shown =
      std::ranges::find(examples, value != nullptr ? to_text(*value) : "") - examples.begin();
  const auto picked = segmented(ui, key, row, examples, static_cast<int>(shown));
  return picked ? std::optional(std::string(examples[*picked])) : std::nullopt;
}

// Returns the help, if it is to be shown in place.
std::string draw_name(Ui& ui, Rect row, const Setting& setting, const std::string& key,
                      const Value* value) {
  const Palette& palette = ui.palette();
  const Touch touch = ui.touch(key + "/help", row);
  const std::string help =
      fmt::format("{} The default, {}, is {}. Link key: {}.", setting.help,
                  to_text(setting.default_value()), describe(setting.origin), key);
  const bool open = ui.unfolded(key + "/help", touch.clicked);
  if (touch.hovered && !open) ui.tooltip(row, help);

  const float width = std::min(ui.canvas.width(setting.label, kBody), row.width());
  ui.canvas.text(row.cut_left(width, 6), setting.label, kBody, palette.ink);
  // The origin is the default's, and says nothing for another value.
  const bool is_default = value == nullptr || *value == setting.default_value();
  const std::string_view tag = is_default ? short_origin(setting.origin) : "changed";
  constexpr Font kTagFont{10.5};
  const float tag_width = ui.canvas.width(tag, kTagFont) + 9;
  const Rect pill = row.cut_left(tag_width).inset(0, (row.height() - 16) / 2);
  const Color color =
      is_default && setting.origin == Origin::kOurs ? palette.warning : palette.muted;
  ui.canvas.box(pill, color.faded(0.12F), 8);
  ui.canvas.text(pill, tag, kTagFont, color, Align::kCentre);
  return open ? help : "";
}

// Side by side if they fit, and otherwise in a menu.
std::optional<int> choose_among(Ui& ui, const std::string& key, Rect row,
                                std::span<const std::string_view> options, int chosen) {
  float needed = 0;
  std::vector<MenuItem> items;
  for (const std::string_view option : options) {
    needed += ui.canvas.width(option, kControlFont) + 8;
    items.push_back({option, option});
  }
  if (needed <= row.width()) return segmented(ui, key, row, options, chosen);
  return menu(ui, key + "/menu", row, chosen >= 0 ? options[chosen] : "mixed", items);
}

// Where a number is allowed too, it is one more choice.
std::optional<std::string> choose_word(Ui& ui, Rect row, const Setting& setting,
                                       const std::string& key, const Value* value) {
  std::vector<std::string_view> options(setting.words.begin(), setting.words.end());
  if (setting.slider) options.emplace_back("fixed");
  const auto word = std::ranges::find(setting.words, value != nullptr ? to_text(*value) : "");
  const int chosen = value != nullptr ? static_cast<int>(word - setting.words.begin()) : -1;
  const auto picked = choose_among(ui, key, row, options, chosen);
  if (!picked) return std::nullopt;
  if (*picked < std::ssize(setting.words)) return std::string(setting.words[*picked]);
  return value_at(setting.slider.value_or(Slider{}), false, 0.5);
}

}  // namespace

void setting_row(Ui& ui, Rect& column, const Setting& setting, const std::string& key,
                 const Value* value, Color color) {
  const auto set = [&app = ui.app, key = std::string(key)](std::string_view text) {
    app.set(key, text);
  };
  const double* number = std::get_if<double>(value);
  const bool numeric = number != nullptr || setting.words.empty();
  std::optional<std::string> chosen;

  Rect row = column.cut_top(24);
  if (numeric) {
    value_box(ui, key, row.cut_right(box_width(setting), 4),
              value != nullptr ? to_text(*value) : "", set);
  }
  const std::string help = draw_name(ui, row, setting, key, value);
  if (!setting.words.empty()) {
    column.cut_top(2);
    chosen = choose_word(ui, column.cut_top(26), setting, key, value);
  }
  if (setting.notation != nullptr && !setting.notation->examples.empty()) {
    column.cut_top(4);
    chosen = choose_example(ui, column.cut_top(26, 2), *setting.notation, key, value);
  }
  if (numeric && setting.slider) {
    const auto position =
        number != nullptr ? std::optional<double>(axis_of(*setting.slider).clamped_pixel(*number))
                          : std::nullopt;
    if (const auto moved = slider(ui, key + "/slider", column.cut_top(20), position, color)) {
      chosen = value_at(*setting.slider, setting.range && setting.range->whole, *moved);
    }
  }
  if (!help.empty())
    column.cut_top(ui.canvas.paragraph(column.inset(0, 3), help, kSmall, ui.palette().muted) + 6);
  column.cut_top(5);
  if (chosen) ui.attempt([&] { set(*chosen); });
}

}  // namespace lslab
