#include "experiment/view_keys.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 2> kAxisKeys{"over", "over2"};

std::string_view word_of(ViewName view) { return kViewWords.at(static_cast<std::size_t>(view)); }

ViewName view_named(const Lab& lab, std::string_view text) {
  std::vector<std::string> words;
  for (const ViewName view : views_of(lab)) {
    if (word_of(view) == lowercased(trimmed(text))) return view;
    words.emplace_back(word_of(view));
  }
  throw bad_value("view", text, either_of(words));
}

// Only what can go back into a link as it is.
std::string axis_text(std::string_view key, std::string_view typed) {
  std::string text = lowercased(typed);
  std::erase(text, ' ');
  if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.,:=+-") != std::string::npos)
    throw bad_value(key, typed, "a key and its values, such as alpha=0.1,0.3");
  return text;
}

}  // namespace

std::string ViewKeys::text() const {
  std::string text = view == ViewName::kWatch ? "" : fmt::format("&view={}", word_of(view));
  for (std::size_t i = 0; i < over.size(); ++i)
    text += fmt::format("&{}={}", kAxisKeys.at(i), over[i]);
  return text;
}

std::vector<ViewName> views_of(const Lab& lab) {
  if (lab.agent_kinds.empty()) return {};
  using enum ViewName;
  std::vector views{kWatch, kInside, kCompare, kSweep, kTune};
  if (!lab.has_episodes) std::erase(views, kInside);
  return views;
}

bool is_view_key(const Lab& lab, std::string_view key) {
  return !lab.agent_kinds.empty() && (key == "view" || std::ranges::count(kAxisKeys, key) > 0);
}

ViewKeys view_keys(const Lab& lab, const Pairs& pairs) {
  std::optional<ViewName> view;
  std::vector<std::string> over(kAxisKeys.size());
  for (const Pair& pair : pairs) {
    const std::string key = lowercased(trimmed(pair.key));
    if (!is_view_key(lab, key)) continue;
    if (key == "view") {
      view = view_named(lab, pair.value);
    } else {
      over[key == kAxisKeys[0] ? 0 : 1] = axis_text(key, pair.value);
    }
  }
  std::erase(over, "");
  return {view.value_or(over.empty() ? ViewName::kWatch : ViewName::kSweep), over};
}

}  // namespace lslab
