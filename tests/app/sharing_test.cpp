#include "app/exports.h"
#include "app/headless_app.h"
#include "experiment/link.h"
#include "experiment/random_experiment.h"
#include "report/experiment_file.h"

namespace lslab {
namespace {

std::string random_title(Random& random) {
  constexpr std::array<std::string_view, 16> kPieces{"a",   "1", "&", "#", "%41", "=",  "+",  "\"",
                                                     "<b>", "_", "*", ")", ".",   "\\", "参", "😀"};
  std::string title;
  for (int left = 1 + below(random, 12); left > 0; --left)
    title += kPieces.at(below(random, kPieces.size()));
  return title;
}

Panels random_panels(Random& random) {
  std::string words;
  for (const Panel panel : labs()[below(random, labs().size())]->panels)
    words += below(random, 2) == 0 ? "" : std::string(panel.id) + ",";
  return read_panels({"hide", words});
}

ViewKeys random_keys(Random& random, const Lab& lab) {
  ViewKeys keys{.framing = {random_title(random), below(random, 2) == 0, random_panels(random),
                            random_panels(random)}};
  if (below(random, 2) == 0)
    keys.receipt = {below(random, 2) == 0 ? "1234567890123456" : "00000000000001e5", 3};
  if (!lab.has(Panel::kCurves)) return keys;
  keys.view = lab.views[below(random, lab.views.size())];
  keys.chart = {.measure = below(random, lab.measures.size()),
                .zoom = Interval{2, 9},
                .pin = to_link(random_experiment(random, lab)).substr(1)};
  keys.moment = {below(random, 99), below(random, 9), below(random, kMostAgents),
                 below(random, 2) == 0};
  return keys;
}

}  // namespace

TEST_CASE("any view survives its link, a chat app and its file") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Lab& lab = *labs()[below(random, labs().size())];
    const std::string link = to_link(random_experiment(random, lab), random_keys(random, lab));
    CAPTURE(link);
    REQUIRE(link.find_first_of(" ()[]<>*~`\"'\\|") == std::string::npos);
    std::string in_html;
    for (const char c : link) in_html += c == '&' ? "&amp;" : std::string(1, c);
    for (const Pairs& pairs :
         {parse_pairs(link), parse_pairs("(https://example.org/lab/" + in_html + ")."),
          pairs_from_json(experiment_file(link))}) {
      REQUIRE(to_link(resolve(pairs), view_keys(lab, pairs)) == link);
    }
  }
}

TEST_CASE("a bad view key is refused with its cause") {
  for (const auto& [link, cause] : {std::pair{"title=%FF", "in UTF-8"},
                                    {"title=a%00b", "one line"},
                                    {"hide=stag", "tabs, views"},
                                    {"digest=abc", "cut short"},
                                    {"zoom=9,1", "the first and the last"},
                                    {"pin=lab%3Dbandit", "lab=acrobot"},
                                    {"chart=regret", "steps, running_mean or final"},
                                    {"lab=causal&at=3", "no such key"}}) {
    CHECK(refusal([link = link] { parse_link(link); }).c_str() == doctest::Contains(cause));
  }
}

TEST_CASE("every view's files can be made, and its figures' links open") {
  for (const std::string keys :
       {"episodes=9", "episodes=9&view=inside&lab=mountaincar",
        "episodes=9&alpha=2&lambda=0&view=inside&at=9", "episodes=9&view=tune",
        "episodes=9&over=alpha=1,2&over2=lambda=0,1", "lab=gridworld&steps=50",
        "lab=bandit&a1=greedy&steps=9", "lab=causal&table=0,0,0,0", "lab=causal&view=people"}) {
    CAPTURE(keys);
    HeadlessApp app(1);
    app.open("runs=2&" + keys);
    app.update(0, [] { return true; });
    while (const auto order = app.next_order()) app.accept(*order, carry_out(*order));
    for (const Export& each : exports(app)) {
      CAPTURE(each.file);
      const std::string text = each.make();
      CHECK(text.find("nan") == std::string::npos);
      if (!each.file.ends_with(".svg")) continue;
      const std::size_t start = text.find("<metadata>");
      std::string link = text.substr(start, text.find("</metadata>") - start);
      for (auto at = link.find("&#38;"); at != std::string::npos; at = link.find("&#38;"))
        link.replace(at, 5, "&");
      CHECK(parse_link(link).lab == app.experiment().lab);
    }
  }
}

}  // namespace lslab
