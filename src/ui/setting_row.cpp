#include "ui/setting_row.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "ui/slots.h"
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
  if (origin == Origin::kPaper) return tr("paper");
  return origin == Origin::kSutton ? N_("Sutton") : tr("ours");
}

float box_width(const Setting& setting) {
  if (setting.notation != nullptr) return 124;
  return setting.slider ? 58 : 88;
}

// Names and symbols among a setting's words have no translation, and stay as they are in a link.
std::vector<Option> as_options(std::span<const std::string_view> words) {
  std::vector<Option> options;
  for (const std::string_view word : words) options.push_back({word, tr(word)});
  return options;
}

struct Row {
  const Setting& setting;
  const std::string& key;
  const Value* value;

  [[nodiscard]] std::string text() const { return value != nullptr ? to_text(*value) : ""; }
  [[nodiscard]] std::string name() const {
    return SweepAxis{.key = key, .setting = &setting}.title();
  }
  [[nodiscard]] std::string help() const {
    return tr("{} The default, {}, is {}. Link key: {}.", tr(setting.help),
              to_text(setting.default_value()), tr(describe(setting.origin)), key);
  }
};

std::optional<std::string> choose_example(Ui& ui, Rect area, const Row& row) {
  const auto examples = row.setting.notation->examples;
  const auto shown = std::ranges::find(examples, row.text()) - examples.begin();
  const auto picked = segmented(ui, row.key, area,
                                {row.name(), as_options(examples), static_cast<int>(shown), true});
  return picked ? std::optional(std::string(examples[*picked])) : std::nullopt;
}

// Returns whether the help is to be shown in place. A value box reads it out by itself.
bool draw_name(Ui& ui, Rect area, const Row& row, bool has_box) {
  const Palette& palette = ui.palette();
  const Setting& setting = row.setting;
  const std::string id = row.key + "/help";
  const Touch touch = has_box ? ui.touch(id, area)
                              : ui.press(id, area,
                                         {.role = Role::kFold,
                                          .name = tr("Help on {}", row.name()),
                                          .on = ui.unfolded(id, false)});
  if (ui.outline) ui.outline->skip(area);
  const bool open = ui.unfolded(id, touch.clicked);
  if (touch.hovered && !open) ui.tooltip(area, row.help());

  // The origin is the default's, and says nothing for another value.
  const bool is_default = row.value == nullptr || *row.value == setting.default_value();
  const std::string_view tag = is_default ? short_origin(setting.origin) : tr("changed");
  constexpr Font kTagFont{10.5};
  const float tag_width = ui.app.guide() == nullptr ? ui.canvas.width(tag, kTagFont) + 9 : 0;
  const float width = std::min(ui.canvas.width(setting.label, kBody), area.width() - tag_width - 4);
  ui.canvas.text(area.cut_left(width, 4), setting.label, kBody, palette.ink);
  if (tag_width == 0) return open;
  const Rect pill = area.cut_left(tag_width).inset(0, (area.height() - 16) / 2);
  const Color color =
      is_default && setting.origin == Origin::kOurs ? palette.warning : palette.muted;
  ui.canvas.box(pill, color.faded(0.12F), 8);
  ui.canvas.text(pill, tag, kTagFont, color, Align::kCentre);
  return open;
}

// Side by side if they fit, and otherwise in a menu.
std::optional<int> choose_among(Ui& ui, const std::string& key, Rect area, const Choice& choice) {
  if (segmented_width(ui, choice) <= area.width()) return segmented(ui, key, area, choice);
  return menu(ui, key + "/menu", area,
              choice.chosen >= 0 ? choice.options[choice.chosen].label : tr("mixed"), choice);
}

// Where a number is allowed too, it is one more choice.
std::optional<std::string> choose_word(Ui& ui, Rect area, const Row& row) {
  const Setting& setting = row.setting;
  std::vector<Option> options = as_options(setting.words);
  if (setting.slider) options.push_back({"fixed", tr("fixed")});
  const auto word = std::ranges::find(setting.words, row.text());
  const int chosen = row.value != nullptr ? static_cast<int>(word - setting.words.begin()) : -1;
  const auto picked = choose_among(ui, row.key, area, {row.name(), options, chosen, true});
  if (!picked) return std::nullopt;
  if (*picked < std::ssize(setting.words)) return std::string(setting.words[*picked]);
  return value_at(setting.slider.value_or(Slider{}), false, 0.5);
}

}  // namespace

void setting_row(Ui& ui, Rect& column, const Setting& setting, const std::string& key,
                 const Value* value, Color color) {
  const Row row{setting, key, value};
  const auto set = [&app = ui.app, key = std::string(key)](std::string_view text) {
    app.set(key, text);
  };
  const double* number = std::get_if<double>(value);
  const bool numeric = number != nullptr || setting.words.empty();
  std::optional<std::string> chosen = ui.command_for(key);

  Rect line = column.cut_top(touchable(24));
  if (numeric) {
    value_box(ui, key, line.cut_right(box_width(setting), 4),
              {.name = row.name(),
               .value = row.text(),
               .help = row.help(),
               .keyboard = setting.range ? keyboard_for(*setting.range) : "text"},
              set);
  }
  const bool helping = draw_name(ui, line, row, numeric);
  const auto take = [&](const std::optional<std::string>& text) { chosen = text ? text : chosen; };
  // A lesson that asks for a number offers nothing else.
  const bool brief = numeric && !is_shown(ui, Panel::kSettings);
  if (!setting.words.empty() && !brief) {
    column.cut_top(2);
    take(choose_word(ui, column.cut_top(touchable(26)), row));
  }
  if (setting.notation != nullptr && !setting.notation->examples.empty() && !brief) {
    column.cut_top(4);
    take(choose_example(ui, column.cut_top(touchable(26), 2), row));
  }
  if (numeric && setting.slider) {
    const auto position =
        number != nullptr ? std::optional<double>(axis_of(*setting.slider).clamped_pixel(*number))
                          : std::nullopt;
    if (const auto moved =
            slider(ui, key + "/slider", column.cut_top(touchable(20)), position, color)) {
      chosen = value_at(*setting.slider, setting.range && setting.range->whole, *moved);
    }
  }
  if (helping)
    column.cut_top(ui.canvas.paragraph(column.inset(0, 3), row.help(), kSmall, ui.palette().muted) +
                   6);
  column.cut_top(5);
  if (chosen) ui.attempt([&] { set(*chosen); });
}

}  // namespace lslab
