#include "experiment/view_keys.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/language.h"
#include "core/text.h"
#include "experiment/resolve.h"
#include "experiment/shortest_link.h"
#include "experiment/view_values.h"

namespace lslab {

namespace {

using Texts = std::vector<std::string>;

template <class Items>
Texts ids_of(const Items& items) {
  Texts ids;
  for (const Named& item : items) ids.emplace_back(item.id);
  return ids;
}

// A link may name another lab's panels, to no effect.
std::vector<Panel> panels_of_all_labs() {
  Panels found;
  for (const Lab* lab : labs()) {
    for (const Panel panel : lab->panels) {
      if (!found.has(panel)) found.all.push_back(panel);
    }
  }
  return found.all;
}

Texts chart_words(const Lab& lab) {
  Texts words;
  for (const Measure& measure : lab.measures) words.emplace_back(measure.key);
  words.emplace_back("final");
  return words;
}

// As its shortest link, without the #.
std::string read_experiment(const Lab& lab, const Pair& pair) {
  if (pair.value.empty()) return "";
  // Its own view keys, such as another pin, are no part of it.
  const Experiment pinned = resolve_settings(parse_pairs(pair.value), drop_view_keys);
  if (pinned.lab != &lab)
    throw bad_value(pair.key, pair.value, tr("a link to an experiment with lab={}", lab.name));
  return to_link(pinned).substr(1);
}

int read_agent(const Pair& pair) {
  Texts agents(kMostAgents);
  for (int agent = 0; agent < kMostAgents; ++agent) agents[agent] = agent_key(agent);
  return place_among(agents, pair.key, pair.value);
}

// A value as it is in a link. The default is left out, so it is empty.
std::string written(const std::string& text) { return text; }
std::string written(bool flag) { return flag ? "1" : ""; }
std::string written(const std::optional<int>& number) {
  return number ? fmt::to_string(*number) : "";
}
std::string written(const std::optional<double>& number) { return number ? to_text(*number) : ""; }
std::string written(const Panels& panels) {
  return fmt::to_string(fmt::join(ids_of(panels.all), ","));
}

struct Access {
  void (*read)(const Lab& lab, const Pair& pair, ViewKeys& keys);
  std::string (*write)(const Lab& lab, const ViewKeys& keys);
};

// For a key that is one field of one part of the ViewKeys.
template <auto kPart, auto kField, auto kRead>
constexpr Access kPlain{
    [](const Lab& /*lab*/, const Pair& pair, ViewKeys& keys) { keys.*kPart.*kField = kRead(pair); },
    [](const Lab& /*lab*/, const ViewKeys& keys) { return written(keys.*kPart.*kField); }};

template <std::size_t kPlace>
constexpr Access kAxis{[](const Lab& /*lab*/, const Pair& pair, ViewKeys& keys) {
                         keys.over.resize(std::max(keys.over.size(), kPlace + 1));
                         keys.over[kPlace] = read_axis(pair);
                       },
                       [](const Lab& /*lab*/, const ViewKeys& keys) {
                         return kPlace < keys.over.size() ? keys.over[kPlace] : "";
                       }};

Receipt& receipt_of(ViewKeys& keys) {
  return keys.receipt ? *keys.receipt : keys.receipt.emplace();
}

bool has_sweeps(const Lab& lab) { return lab.has(PageView::kSweep); }
bool has_curves(const Lab& lab) { return lab.has(Panel::kCurves); }
bool has_transport(const Lab& lab) { return lab.has(Panel::kTransport); }

bool has_formulas(const Lab& lab) { return !lab.ideas.empty(); }
bool has_challenges(const Lab& lab) { return has_formulas(lab) && has_curves(lab); }

struct ViewKey {
  std::string_view key;
  Access access;
  bool (*applies)(const Lab& lab) = nullptr;  // if not to all
  bool free_text = false;
  bool surrounding = false;
};

// In the order in which links have them.
constexpr std::array kViewKeys{
    ViewKey{"view",
            {[](const Lab& lab, const Pair& pair, ViewKeys& keys) {
               keys.view = lab.views[place_among(ids_of(lab.views), pair.key, pair.value)];
             },
             [](const Lab& /*lab*/, const ViewKeys& keys) {
               return std::string(keys.view == PageView::kWatch ? "" : keys.view.id);
             }}},
    ViewKey{"over", kAxis<0>, has_sweeps},
    ViewKey{"over2", kAxis<1>, has_sweeps},
    ViewKey{"chart",
            {[](const Lab& lab, const Pair& pair, ViewKeys& keys) {
               const int place = place_among(chart_words(lab), pair.key, pair.value);
               keys.chart.final = place == std::ssize(lab.measures);
               keys.chart.measure = keys.chart.final ? std::nullopt : std::optional(place);
             },
             [](const Lab& lab, const ViewKeys& keys) {
               if (keys.chart.final) return chart_words(lab).back();
               return keys.chart.measure ? chart_words(lab).at(*keys.chart.measure) : "";
             }},
            has_curves},
    ViewKey{"scale",
            {[](const Lab& lab, const Pair& pair, ViewKeys& keys) {
               const Texts scales = lab.has_log_scale ? Texts{"linear", "log"} : Texts{"linear"};
               keys.chart.logarithmic = place_among(scales, pair.key, pair.value) == 1;
             },
             [](const Lab& /*lab*/, const ViewKeys& keys) -> std::string {
               if (!keys.chart.logarithmic) return "";
               return *keys.chart.logarithmic ? "log" : "linear";
             }},
            has_curves},
    ViewKey{"zoom",
            {[](const Lab& /*lab*/, const Pair& pair, ViewKeys& keys) {
               keys.chart.zoom = read_zoom(pair);
             },
             [](const Lab& /*lab*/, const ViewKeys& keys) {
               const auto& zoom = keys.chart.zoom;
               return zoom ? fmt::format("{},{}", zoom->low, zoom->high) : "";
             }},
            has_curves},
    ViewKey{.key = "pin",
            .access = {[](const Lab& lab, const Pair& pair, ViewKeys& keys) {
                         keys.chart.pin = read_experiment(lab, pair);
                       },
                       [](const Lab& /*lab*/, const ViewKeys& keys) { return keys.chart.pin; }},
            .applies = has_curves,
            .free_text = true},
    ViewKey{"sandbox",
            {[](const Lab& /*lab*/, const Pair& pair, ViewKeys& keys) {
               keys.sandbox = read_sandbox(pair);
             },
             [](const Lab& /*lab*/, const ViewKeys& keys) { return to_text(keys.sandbox); }},
            has_transport},
    ViewKey{"at", kPlain<&ViewKeys::moment, &Moment::at, read_whole>, has_transport},
    ViewKey{"stage_run", kPlain<&ViewKeys::moment, &Moment::run, read_whole>, has_transport},
    ViewKey{"focus",
            {[](const Lab& /*lab*/, const Pair& pair, ViewKeys& keys) {
               keys.moment.focus = read_agent(pair);
             },
             [](const Lab& /*lab*/, const ViewKeys& keys) {
               return keys.moment.focus ? agent_key(*keys.moment.focus) : "";
             }},
            has_transport},
    ViewKey{"paused", kPlain<&ViewKeys::moment, &Moment::paused, read_flag>, has_transport},
    ViewKey{"detail", kPlain<&ViewKeys::moment, &Moment::detail, read_name>},
    ViewKey{.key = "title",
            .access = kPlain<&ViewKeys::framing, &Framing::title, read_title>,
            .free_text = true,
            .surrounding = true},
    ViewKey{.key = "embed",
            .access = kPlain<&ViewKeys::framing, &Framing::embed, read_flag>,
            .surrounding = true},
    ViewKey{.key = "hide",
            .access = kPlain<&ViewKeys::framing, &Framing::hide, read_panels>,
            .surrounding = true},
    ViewKey{.key = "lock",
            .access = kPlain<&ViewKeys::framing, &Framing::lock, read_panels>,
            .surrounding = true},
    ViewKey{"edit",
            {[](const Lab& lab, const Pair& pair, ViewKeys& keys) {
               keys.edited = lab.agent_kinds.empty()
                                 ? kLabsFormula + place_among({"formula"}, pair.key, pair.value)
                                 : read_agent(pair);
             },
             [](const Lab& /*lab*/, const ViewKeys& keys) -> std::string {
               if (!keys.edited) return "";
               return keys.edited == kLabsFormula ? "formula" : agent_key(*keys.edited);
             }},
            has_formulas},
    ViewKey{.key = "by",
            .access = kPlain<&ViewKeys::challenge, &ChallengeKeys::by, read_title>,
            .applies = has_challenges,
            .free_text = true},
    ViewKey{.key = "goal",
            .access = kPlain<&ViewKeys::challenge, &ChallengeKeys::goal, read_goal>,
            .applies = has_challenges,
            .free_text = true},
    ViewKey{"answer", kPlain<&ViewKeys::challenge, &ChallengeKeys::answer, read_name>,
            has_challenges},
    ViewKey{"last_fifth", kPlain<&ViewKeys::challenge, &ChallengeKeys::final, read_flag>,
            has_challenges},
    ViewKey{"beat", kPlain<&ViewKeys::challenge, &ChallengeKeys::beat, read_number>,
            has_challenges},
    ViewKey{
        .key = "task",
        .access = {[](const Lab& lab, const Pair& pair, ViewKeys& keys) {
                     keys.challenge.task = read_experiment(lab, pair);
                   },
                   [](const Lab& /*lab*/, const ViewKeys& keys) { return keys.challenge.task; }},
        .applies = has_challenges,
        .free_text = true},
    ViewKey{.key = "course",
            .access = kPlain<&ViewKeys::reading, &Reading::course, read_name>,
            .surrounding = true},
    ViewKey{.key = "lesson",
            .access = kPlain<&ViewKeys::reading, &Reading::lesson, read_name>,
            .surrounding = true},
    ViewKey{.key = "lang",
            .access = {[](const Lab& /*lab*/, const Pair& pair, ViewKeys& keys) {
                         const Texts languages{"en", "ja"};
                         if (pair.value.empty()) return;
                         const std::string_view code =
                             split(pair.value, '-')[0];  // "ja-JP" is "ja"
                         keys.reading.lang = languages[place_among(languages, pair.key, code)];
                       },
                       [](const Lab& /*lab*/, const ViewKeys& keys) { return keys.reading.lang; }},
            .surrounding = true},
    ViewKey{.key = "projector",
            .access = kPlain<&ViewKeys::reading, &Reading::projector, read_flag>,
            .surrounding = true},
    ViewKey{"engine",
            {[](const Lab& /*lab*/, const Pair& pair, ViewKeys& keys) {
               receipt_of(keys).engine = read_whole(pair);
             },
             [](const Lab& /*lab*/, const ViewKeys& keys) {
               return keys.receipt ? fmt::to_string(keys.receipt->engine) : "";
             }}},
    ViewKey{"digest",
            {[](const Lab& /*lab*/, const Pair& pair, ViewKeys& keys) {
               receipt_of(keys).digest = read_digest(pair);
             },
             [](const Lab& /*lab*/, const ViewKeys& keys) {
               return keys.receipt ? keys.receipt->digest : "";
             }}}};

// None also where the lab has a setting of that name.
const ViewKey* find_view_key(const Lab& lab, std::string_view key) {
  if (find_setting(lab.settings, key) != nullptr) return nullptr;
  for (const ViewKey& each : kViewKeys) {
    if (each.key == key && (each.applies == nullptr || each.applies(lab))) return &each;
  }
  return nullptr;
}

}  // namespace

Panels read_panels(const Pair& pair) {
  const std::vector<Panel> known = panels_of_all_labs();
  Panels named;
  for (const std::string_view word : split(pair.value, ',')) {
    if (!word.empty()) named.all.push_back(known[place_among(ids_of(known), pair.key, word)]);
  }
  Panels in_order{known};
  std::erase_if(in_order.all, [&](Panel panel) { return !named.has(panel); });
  return in_order;
}

bool is_view_key(const Lab& lab, std::string_view key) {
  return find_view_key(lab, key) != nullptr;
}

bool is_surrounding_key(std::string_view key) {
  const ViewKey* const found = find_view_key(default_lab(), key);
  return found != nullptr && found->surrounding;
}

void drop_view_keys(const Lab& lab, Pairs& pairs) {
  std::erase_if(pairs, [&](const Pair& pair) { return is_view_key(lab, tidied(pair).key); });
}

ViewKeys view_keys(const Lab& lab, const Pairs& pairs) {
  ViewKeys keys{.view = PageView{}};
  for (const Pair& typed : pairs) {
    const Pair pair = tidied(typed);
    if (const ViewKey* key = find_view_key(lab, pair.key)) key->access.read(lab, pair, keys);
  }
  std::erase(keys.over, "");
  if (keys.view.id.empty()) keys.view = keys.over.empty() ? PageView::kWatch : PageView::kSweep;
  if (keys.receipt && keys.receipt->digest.empty()) keys.receipt.reset();
  return keys;
}

Pairs to_pairs(const Lab& lab, const ViewKeys& keys) {
  Pairs pairs;
  for (const ViewKey& key : kViewKeys) {
    if (!is_view_key(lab, key.key)) continue;
    std::string value = key.access.write(lab, keys);
    if (!value.empty()) pairs.push_back({std::string(key.key), std::move(value)});
  }
  return pairs;
}

std::string link_tail(const Lab& lab, const ViewKeys& keys) {
  std::string link;
  for (const auto& [key, value] : to_pairs(lab, keys)) {
    // A mark at the very end would be taken for the sentence's.
    const bool encoded =
        find_view_key(lab, key)->free_text || value.find_last_not_of(".,:") + 1 < value.size();
    link += fmt::format("&{}={}", key, encoded ? percent_encoded(value) : value);
  }
  return link;
}

std::string to_link(const Experiment& experiment, const ViewKeys& keys) {
  return to_link(experiment) + link_tail(*experiment.lab, keys);
}

}  // namespace lslab
