#include "experiment/view_keys.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "experiment/link.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 10> kKeysOfEveryLab{
    "lang", "course", "lesson", "projector", "title", "embed", "hide", "lock", "digest", "engine"};
constexpr std::array<std::string_view, 11> kKeysOfRuns{
    "view", "over", "over2", "chart", "scale", "zoom", "pin", "at", "stage_run", "focus", "paused"};
constexpr std::size_t kLongestTitle = 120;  // characters
constexpr std::size_t kDigestDigits = 16;

using Texts = std::vector<std::string>;

template <class Enum, std::size_t N>
std::string word_of(const std::array<std::string_view, N>& words, Enum value) {
  return std::string(words.at(static_cast<std::size_t>(value)));
}

int place_among(const Texts& words, std::string_view key, std::string_view text) {
  const auto found = std::ranges::find(words, lowercased(text));
  if (found == words.end()) throw bad_value(key, text, either_of(words));
  return static_cast<int>(found - words.begin());
}

bool flag(const Pair& pair) {
  return place_among({"0", "1", "false", "true"}, pair.key, pair.value) % 2 == 1;
}

int whole(const Pair& pair) {
  return static_cast<int>(
      std::get<double>(Setting{.range = Range{0, 2e9, true}}.parse(pair.key, pair.value)));
}

Texts chart_words(const Lab& lab) {
  Texts words;
  for (const Measure& measure : lab.measures)
    words.emplace_back(measure.key.empty() ? "running_mean" : measure.key);
  words.emplace_back("final");
  return words;
}

ViewName read_view(const Lab& lab, const Pair& pair) {
  const auto views = views_of(lab);
  Texts words(views.size());
  std::ranges::transform(views, words.begin(),
                         [](ViewName view) { return word_of(kViewWords, view); });
  return views[place_among(words, pair.key, pair.value)];
}

std::string read_axis(const Pair& pair) {
  std::string text = lowercased(pair.value);
  std::erase(text, ' ');
  if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.,:=+-") != std::string::npos)
    throw bad_value(pair.key, pair.value, "a key and its values, such as alpha=0.1,0.3");
  return text;
}

std::string panels_text(const Panels& panels) {
  Texts words;
  for (std::size_t i = 0; i < kPanelWords.size(); ++i) {
    if (panels.bits[i]) words.emplace_back(kPanelWords.at(i));
  }
  return fmt::to_string(fmt::join(words, ","));
}

std::string read_title(const Pair& pair) {
  if (!is_plain_text(pair.value) || characters(pair.value) > kLongestTitle)
    throw bad_value(pair.key, pair.value,
                    tr("one line of text in UTF-8, of {} characters at most", kLongestTitle));
  return pair.value;
}

Interval read_zoom(const Pair& pair) {
  const auto ends = Range{0, 1e7}.parse_list(pair.value);
  if (!ends || ends->size() != 2 || ends->front() + 1 > ends->back())
    throw bad_value(pair.key, pair.value, "the first and the last to show, such as 1,50");
  return {ends->front(), ends->back()};
}

// As its shortest link, without the #.
std::string read_pin(const Lab& lab, const Pair& pair) {
  if (pair.value.empty()) return "";
  Pairs pairs = parse_pairs(pair.value);
  // Its own view keys, such as another pin, are no part of it.
  std::erase_if(pairs,
                [&](const Pair& own) { return is_view_key(lab, lowercased(trimmed(own.key))); });
  const Experiment pinned = resolve(pairs);
  if (pinned.lab != &lab)
    throw bad_value(pair.key, pair.value, tr("a link to an experiment with lab={}", lab.name));
  return to_link(pinned).substr(1);
}

std::string read_digest(const Pair& pair) {
  std::string digest = lowercased(pair.value);
  if (digest.size() != kDigestDigits ||
      digest.find_first_not_of("0123456789abcdef") != std::string::npos)
    throw bad_value(pair.key, pair.value,
                    "16 hexadecimal digits; the link may have been cut short");
  return digest;
}

void read_chart_key(const Lab& lab, const Pair& pair, ChartKeys& chart) {
  if (pair.key == "chart") {
    const int place = place_among(chart_words(lab), pair.key, pair.value);
    chart.final = place == std::ssize(lab.measures);
    chart.measure = chart.final ? std::nullopt : std::optional(place);
  }
  // The other labs' measures can be 0, which a logarithm cannot show.
  if (pair.key == "scale")
    chart.logarithmic = place_among(lab.has_episodes ? Texts{"linear", "log"} : Texts{"linear"},
                                    pair.key, pair.value) == 1;
  if (pair.key == "zoom") chart.zoom = read_zoom(pair);
  if (pair.key == "pin") chart.pin = read_pin(lab, pair);
}

void read_moment_key(const Pair& pair, Moment& moment) {
  if (pair.key == "at") moment.at = whole(pair);
  if (pair.key == "stage_run") moment.run = whole(pair);
  if (pair.key == "paused") moment.paused = flag(pair);
  if (pair.key != "focus") return;
  Texts agents(kMostAgents);
  for (int agent = 0; agent < kMostAgents; ++agent) agents[agent] = agent_key(agent);
  moment.focus = place_among(agents, pair.key, pair.value);
}

void read_framing_key(const Pair& pair, Framing& framing) {
  if (pair.key == "title") framing.title = read_title(pair);
  if (pair.key == "embed") framing.embed = flag(pair);
  if (pair.key == "hide") framing.hide = read_panels(pair);
  if (pair.key == "lock") framing.lock = read_panels(pair);
}

std::string read_name(const Pair& pair) {
  constexpr std::size_t kLongest = 80;
  std::string name = lowercased(pair.value);
  if (name.size() > kLongest ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-") != std::string::npos)
    throw bad_value(pair.key, pair.value,
                    "a name of letters, digits, dots and hyphens, 80 at most");
  return name;
}

void read_reading_key(const Pair& pair, Reading& reading) {
  const Texts languages{"en", "ja"};
  if (pair.key == "lang" && !pair.value.empty())  // "ja-JP" is "ja"
    reading.lang = languages[place_among(languages, pair.key, split(pair.value, '-')[0])];
  if (pair.key == "course") reading.course = read_name(pair);
  if (pair.key == "lesson") reading.lesson = read_name(pair);
  if (pair.key == "projector") reading.projector = flag(pair);
}

}  // namespace

std::vector<ViewName> views_of(const Lab& lab) {
  if (lab.agent_kinds.empty()) return {};
  using enum ViewName;
  std::vector views{kWatch, kInside, kCompare, kSweep, kTune};
  if (!lab.has_episodes) std::erase(views, kInside);
  return views;
}

std::vector<Panel> panels_of(const Lab& lab) {
  using enum Panel;
  if (lab.agent_kinds.empty()) return {kTabs, kViews, kSettings, kTable, kModels, kBiases, kGround};
  return {kTabs, kViews, kSettings, kStage, kReasons, kTransport, kCurves, kSide};
}

Panels read_panels(const Pair& pair) {
  Panels panels;
  for (const std::string_view word : split(pair.value, ',')) {
    if (!word.empty())
      panels.bits.set(place_among({kPanelWords.begin(), kPanelWords.end()}, pair.key, word));
  }
  return panels;
}

bool is_view_key(const Lab& lab, std::string_view key) {
  return std::ranges::count(kKeysOfEveryLab, key) > 0 ||
         (!lab.agent_kinds.empty() && std::ranges::count(kKeysOfRuns, key) > 0);
}

ViewKeys view_keys(const Lab& lab, const Pairs& pairs) {
  ViewKeys keys{.over = Texts(2)};
  std::optional<ViewName> view;
  Receipt receipt;
  for (const Pair& typed : pairs) {
    const Pair pair{lowercased(trimmed(typed.key)), std::string(trimmed(typed.value))};
    if (!is_view_key(lab, pair.key)) continue;
    if (pair.key == "view") view = read_view(lab, pair);
    if (pair.key == "over") keys.over[0] = read_axis(pair);
    if (pair.key == "over2") keys.over[1] = read_axis(pair);
    if (pair.key == "digest") receipt.digest = read_digest(pair);
    if (pair.key == "engine") receipt.engine = whole(pair);
    read_chart_key(lab, pair, keys.chart);
    read_moment_key(pair, keys.moment);
    read_framing_key(pair, keys.framing);
    read_reading_key(pair, keys.reading);
  }
  std::erase(keys.over, "");
  keys.view = view.value_or(keys.over.empty() ? ViewName::kWatch : ViewName::kSweep);
  if (!receipt.digest.empty()) keys.receipt = receipt;
  return keys;
}

Pairs to_pairs(const Lab& lab, const ViewKeys& keys) {
  const auto& [view, over, chart, moment, framing, receipt, reading] = keys;
  Pairs pairs;
  const auto add = [&](const char* key, const std::string& value) {
    if (!value.empty()) pairs.push_back({key, value});
  };
  if (view != ViewName::kWatch) add("view", word_of(kViewWords, view));
  for (std::size_t i = 0; i < over.size(); ++i) add(i == 0 ? "over" : "over2", over[i]);
  if (chart.final || chart.measure)
    add("chart", chart.final ? "final" : chart_words(lab).at(*chart.measure));
  if (chart.logarithmic) add("scale", *chart.logarithmic ? "log" : "linear");
  if (chart.zoom) add("zoom", fmt::format("{},{}", chart.zoom->low, chart.zoom->high));
  add("pin", chart.pin);
  if (moment.at) add("at", fmt::to_string(*moment.at));
  if (moment.run) add("stage_run", fmt::to_string(*moment.run));
  if (moment.focus) add("focus", agent_key(*moment.focus));
  if (moment.paused) add("paused", "1");
  add("title", framing.title);
  if (framing.embed) add("embed", "1");
  add("hide", panels_text(framing.hide));
  add("lock", panels_text(framing.lock));
  add("course", reading.course);
  add("lesson", reading.lesson);
  add("lang", reading.lang);
  if (reading.projector) add("projector", "1");
  if (receipt) {
    add("engine", fmt::to_string(receipt->engine));
    add("digest", receipt->digest);
  }
  return pairs;
}

std::string link_tail(const Lab& lab, const ViewKeys& keys) {
  std::string link;
  for (const auto& [key, value] : to_pairs(lab, keys)) {
    // A mark at the very end would be taken for the sentence's.
    const bool free_text =
        key == "title" || key == "pin" || value.find_last_not_of(".,:") + 1 < value.size();
    link += fmt::format("&{}={}", key, free_text ? percent_encoded(value) : value);
  }
  return link;
}

std::string to_link(const Experiment& experiment, const ViewKeys& keys) {
  return to_link(experiment) + link_tail(*experiment.lab, keys);
}

}  // namespace lslab
