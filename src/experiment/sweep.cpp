#include "experiment/sweep.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.h"
#include "core/text.h"
#include "experiment/view_keys.h"
#include "formula/typed_settings.h"

namespace lslab {
namespace {

constexpr std::string_view kAxisForms =
    N_("KEY=0.1,0.3,0.5 for a list, KEY=FROM:TO:COUNT for even steps, or KEY=FROM:TO:COUNT:log");

InputError bad_axis(std::string_view text, std::string_view why) {
  return InputError{tr("Cannot sweep over {}: {}.", quoted_input(text), tr(why))};
}

// To the first few digits of a step, so that links are short and libm's last bit cannot matter.
std::string rounded(double x, double step, int digits, bool whole) {
  if (whole) return fmt::format("{:.0f}", std::round(x) + 0.0);
  const int decimals =
      std::clamp(digits - 1 - static_cast<int>(std::floor(std::log10(step) + 1e-9)), 0, 17);
  return fmt::format("{:.{}f}", x, decimals);
}

std::vector<std::string> steps_of(const SweepAxis& axis,
                                  const std::vector<std::string_view>& parts) {
  const bool logarithmic = parts.size() == 4 && parts[3] == "log";
  if (parts.size() != 3 && !logarithmic) throw bad_axis(axis.text, tr("write {}", tr(kAxisForms)));
  const auto end = [&](std::string_view text) {
    const Value value = axis.setting->parse(axis.key, text);
    if (const double* number = std::get_if<double>(&value)) return *number;
    throw bad_axis(axis.text, N_("FROM and TO must be numbers"));
  };
  const double from = end(parts[0]);
  const double to = end(parts[1]);
  const auto count = Range{2, kMostSweepPoints, true}.parse(parts[2]);
  if (!count) {
    throw bad_axis(axis.text, tr("in FROM:TO:COUNT, the count must be a whole number from 2 to {}",
                                 with_commas(kMostSweepPoints)));
  }
  if (from == to) throw bad_axis(axis.text, N_("FROM and TO must differ"));
  if (logarithmic && std::min(from, to) <= 0)
    throw bad_axis(axis.text, N_("with log, FROM and TO must be above 0"));

  const auto at = [&](int i) {
    const double part = i / (*count - 1);
    return logarithmic ? from * std::pow(to / from, part) : std::lerp(from, to, part);
  };
  std::vector<std::string> texts{to_text(from)};
  for (int i = 1; i + 1 < *count; ++i)
    texts.push_back(rounded(at(i), std::abs(at(i + 1) - at(i)), logarithmic ? 2 : 4,
                            axis.setting->range->whole));
  texts.push_back(to_text(to));
  const auto repeats = std::ranges::unique(texts);  // whole numbers can run out
  texts.erase(repeats.begin(), repeats.end());
  return texts;
}

const Setting& setting_of(const Experiment& base, const SweepAxis& axis, std::string_view sample) {
  const std::string_view key = without_agent(axis.key);
  const Setting* setting = find_setting(base.lab->settings, key);
  if (setting == nullptr) setting = find_setting(agent_settings(base), key);
  if (setting != nullptr && (setting->notation != nullptr || setting->is_text()))
    throw bad_axis(axis.text, tr("{} is not one number", key));
  Experiment trial = base;
  set_keys(trial, {{axis.key, std::string(sample)}});  // names whatever else is wrong with the key
  if (setting == nullptr) throw bad_axis(axis.text, N_("name a setting, such as alpha"));
  const auto has_it = [&](const AgentChoice& agent) { return agent.values.has(*setting); };
  if (!base.values.has(*setting) && std::ranges::none_of(base.agents, has_it))
    throw bad_axis(axis.text, tr("none of these agents has {}", key));
  return *setting;
}

SweepAxis parse_axis(const Experiment& base, std::string_view typed) {
  const std::string text = lowercased(typed);
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos) throw bad_axis(typed, tr("write {}", tr(kAxisForms)));
  const std::string_view list = std::string_view(text).substr(equals + 1);
  const bool stepped = list.find(':') != std::string_view::npos;
  const auto parts = split(list, stepped ? ':' : ',');

  SweepAxis axis{.text = text,
                 .key = std::string(trimmed(std::string_view(text).substr(0, equals)))};
  axis.setting = &setting_of(base, axis, parts.front());
  for (const std::string& part :
       stepped ? steps_of(axis, parts) : std::vector<std::string>(parts.begin(), parts.end())) {
    Value value = axis.setting->parse(axis.key, part);
    if (std::ranges::count(axis.values, value) > 0)
      throw bad_axis(text, tr("it has {} twice", to_text(value)));
    axis.values.push_back(std::move(value));
    if (axis.size() > kMostSweepPoints) break;  // and is refused
  }
  std::erase_if(axis.text, [](char c) { return trimmed({&c, 1}).empty(); });
  return axis;
}

}  // namespace

std::string SweepAxis::title() const {
  if (without_agent(key) == key) return std::string(tr(setting->label));
  return tr("{0} of {1}", tr(setting->label), key.substr(0, key.find('.')));
}

Settings sweepable_settings(const Experiment& experiment) {
  Settings settings;
  const auto offer = [&](const Values& values) {
    for (const Setting* setting : values.settings()) {
      if (setting->slider && values.uses(*setting) &&
          find_setting(settings, setting->key) == nullptr)
        settings.push_back(setting);
    }
  };
  for (const AgentChoice& agent : experiment.agents) offer(agent.values);
  offer(experiment.values);
  return settings;
}

const Setting* main_setting(const AgentChoice& agent) {
  for (const Setting* parameter : agent.values.parameters()) {
    if (mentions(agent.values, parameter->label)) return parameter;
  }
  for (const Setting* setting : agent.values.settings()) {
    if (!setting->candidates.empty() && agent.values.uses(*setting)) return setting;
  }
  return nullptr;
}

std::string suggested_axis(const Setting& setting) {
  if (!setting.candidates.empty()) return fmt::format("{}={}", setting.key, setting.candidates);
  const Slider slider = setting.slider.value_or(Slider{});
  return fmt::format("{}={}:{}:6{}", setting.key, slider.min, slider.max,
                     slider.logarithmic ? ":log" : "");
}

std::string usual_axis(const Experiment& experiment) {
  if (!experiment.lab->has(PageView::kSweep)) return "";
  // A setting that every kind of agent has says least about any of them.
  const Setting* usual = sweepable_settings(experiment).front();
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  for (const AgentChoice& agent : experiment.agents) {
    const Setting* const setting = main_setting(agent);
    if (setting == nullptr) continue;
    const std::size_t kinds =
        std::ranges::count_if(experiment.lab->agent_kinds, [&](const AgentInfo* kind) {
          return find_setting(kind->settings, setting->key) != nullptr;
        });
    if (kinds < fewest) usual = setting;
    fewest = std::min(fewest, kinds);
  }
  return suggested_axis(*usual);
}

Sweep::Sweep(Experiment base, const std::vector<std::string>& axes) : base_(std::move(base)) {
  if (!base_.lab->has(PageView::kSweep))
    throw InputError(tr("lab={} has no runs to sweep.", base_.lab->name));
  if (axes.empty() || axes.size() > 2) {
    throw InputError(tr("A sweep is over one or two keys, not {}. Write each as --over {}.",
                        axes.size(), kAxisForms));
  }
  for (const std::string& text : axes) axes_.push_back(parse_axis(base_, text));
  if (axes_.size() == 2 && axes_[0].key == axes_[1].key)
    throw bad_axis(axes[1], N_("the other axis has the same key"));
  if (size() > kMostSweepPoints) {
    throw InputError(
        tr("The sweep has {}{} points, and the limit is {}.",
           std::max(axes_[0].size(), inner_size()) > kMostSweepPoints ? tr("at least ") : "",
           with_commas(size()), with_commas(kMostSweepPoints)));
  }
  for (int point = 0; point < size(); ++point) base_.lab->check_limits(at(point));
}

Sweep Sweep::agent_by_agent(Experiment base, const std::vector<std::string>& axes) {
  Sweep sweep(std::move(base));
  sweep.by_agent_ = true;
  for (const std::string& text : axes) sweep.axes_.push_back(parse_axis(sweep.base_, text));
  return sweep;
}

std::vector<std::string> Sweep::axis_texts() const {
  if (by_agent_) return {};
  std::vector<std::string> texts(axes_.size());
  std::ranges::transform(axes_, texts.begin(), &SweepAxis::text);
  return texts;
}

Pairs Sweep::pairs_at(int point, int agent) const {
  const auto axes = axes_of(agent);
  Pairs pairs{{axes[0].key, to_text(axes[0].values.at(point / inner_size()))}};
  if (axes.size() > 1)
    pairs.push_back({axes[1].key, to_text(axes[1].values[point % inner_size()])});
  return pairs;
}

Experiment Sweep::at(int point) const {
  Experiment experiment = base_;
  for (int agent = 0; agent < (by_agent_ ? base_.agent_count() : 1); ++agent)
    set_keys(experiment, pairs_at(point, agent));
  return experiment;
}

std::vector<std::string> Sweep::labels() const {
  Experiment experiment = base_;
  for (const SweepAxis& axis : axes_) {
    const Value* common = base_.common_value(*axis.setting);
    set_keys(experiment,
             {{axis.key, to_text(common != nullptr ? *common : axis.setting->default_value())}});
  }
  return experiment.labels();
}

void Sweep::check_keeps(const Pairs& typed) const {
  for (const Pair& pair : typed) {
    const Setting* setting = find_setting(base_.lab->settings, tidied(pair).key);
    if (setting == nullptr || std::ranges::count(axes_, setting, &SweepAxis::setting) > 0) continue;
    const Value& value = base_.values[*setting];
    for (int point = 0; point < size(); ++point) {
      if (at(point).values[*setting] == value) continue;
      throw InputError(
          tr("{0}={1} is a default, which this sweep would change at some points. Hold it "
             "with --over {0}={1}, or leave it out.",
             setting->key, to_text(value)));
    }
  }
}

bool Sweep::same_as(const Sweep& other) const {
  const auto same_at = [&](int point) {
    Experiment theirs = other.at(point);
    theirs.preset = base_.preset;
    return at(point) == theirs;
  };
  if (axis_texts() != other.axis_texts() || size() != other.size()) return false;
  for (int point = 0; point < size(); ++point) {
    if (!same_at(point)) return false;
  }
  return true;
}

std::string sweep_link(const Sweep& sweep) {
  return to_link(sweep.base(), {PageView::kSweep, sweep.axis_texts()});
}

}  // namespace lslab
