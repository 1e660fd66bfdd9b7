// Languages, lessons' guides, and the outline for screen readers.
#include <algorithm>

#include "app/headless_app.h"
#include "app/outline.h"
#include "core/language.h"
#include "core/text.h"
#include "experiment/link.h"
#include "labs/bandit/scene/bandit_stage.h"
#include "report/descriptions.h"
#include "report/json.h"
#include "report/recorder.h"
#include "report/result_text.h"
#include "support.h"

namespace lslab {
namespace {

Batch finished(std::string_view link) { return run_batch(parse_link(link), 1); }

double luminance(Color color) {
  const auto channel = [&](unsigned shift) {
    const double x = ((color.rgb >> shift) & 255U) / 255.0;
    return x <= 0.04045 ? x / 12.92 : std::pow((x + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * channel(16) + 0.7152 * channel(8) + 0.0722 * channel(0);
}

double contrast(Color one, Color other) {
  const auto [dark, light] = std::minmax({luminance(one), luminance(other)});
  return (light + 0.05) / (dark + 0.05);
}

Color tinted(Color ground, Color tint, double share) {
  Color mixed;
  for (const unsigned shift : {0U, 8U, 16U})
    mixed.rgb |= static_cast<unsigned>(
                     std::lerp((ground.rgb >> shift) & 255U, (tint.rgb >> shift) & 255U, share))
                 << shift;
  return mixed;
}

}  // namespace

TEST_CASE("a catalogue changes what is shown, and no data file") {
  const Batch batch = finished("lab=bandit&runs=2&steps=9&a1=greedy&a2=rs&a2.reference=oracle");
  const std::string data = result_json(batch) + result_csv(batch);
  const Catalogue catalogue{
      {"Greedy", "貪欲"}, {"{} (privileged)", "{}（特権）"}, {"{} of {}", "{1}中{0}"}};
  {
    const InLanguage japanese(&catalogue);
    CHECK(batch.experiment().labels() == std::vector<std::string>{"貪欲", "RS（特権）"});
    CHECK(tr("{} of {}", 1, 2) == "2中1");
    CHECK(result_json(batch) + result_csv(batch) == data);
    Recorder canvas;
    canvas.text({0, 0, 99, 9}, "Greedy", kBody, {});
    canvas.text({0, 0, 99, 9}, "Greedy", {.literal = true}, {});
    CHECK(canvas.words == "貪欲|Greedy|");
  }
  CHECK(tr("Greedy") == "Greedy");
}

TEST_CASE("Japanese wraps anywhere but before a stop, and loses nothing") {
  const std::string text = "参照点（基準）より悪いと、探索します。LSRLは「満足」すると止まります。";
  for (int width = 100; width < 400; width += 7) {
    Recorder canvas;
    canvas.paragraph({0, 0, static_cast<float>(width), 0}, text, kBody, {});
    for (const char* const wrong : {"|。", "|、", "|）", "「|", "LS|", "…"})
      CHECK(canvas.words.find(wrong) == std::string::npos);
    CHECK(std::erase(canvas.words, '|') > 1);
    CHECK(canvas.words == text);
  }
}

TEST_CASE(
    "the language goes everywhere, the lesson stays in its lab, and the projector is not shared") {
  HeadlessApp app(1);
  app.go_to(parse_pairs("lab=bandit&LANG=ja-JP&lesson=bandit.play&projector=1"));
  app.set("runs", "7");
  CHECK(app.link() == "#v=1&lab=bandit&runs=7&lesson=bandit.play&lang=ja&projector=1");
  CHECK(app.link_to(lab_named("acrobot")) == "#v=1&lang=ja&projector=1");
  CHECK(app.share_link({}) == "#v=1&lab=bandit&runs=7&lesson=bandit.play&lang=ja");
  CHECK(refusal([&] { app.go_to(parse_pairs("lang=fr")); }).ends_with("en or ja."));
  CHECK(refusal([&] { app.go_to(parse_pairs("course=../x")); }).starts_with("course cannot be"));
  CHECK(app.reading.lang == "ja");
}

TEST_CASE("a guide is no part of the link, and names what is wrong with it") {
  HeadlessApp app(1);
  app.set_up("lab=bandit");
  app.start_guide("game", "");
  CHECK(app.scene_as<BanditStage>().game_shown);
  app.start_guide("Curves, side", "a2.reference");
  CHECK(!app.scene_as<BanditStage>().game_shown);
  CHECK(app.link() == "#v=1&lab=bandit");
  CHECK(refusal([&] { app.start_guide("curves", "a1.reference"); }).starts_with("data-point"));
  CHECK(refusal([&] { app.start_guide("table", ""); }).starts_with("data-show"));
  app.open("");
  CHECK(app.guide() == nullptr);
}

TEST_CASE("a step is refused for a button, a value or a sweep that cannot be") {
  const auto why = [](std::string_view link, std::string_view control, std::string_view value) {
    return refusal([&] { check_step_of_lesson(link, "", control, value); });
  };
  CHECK(why("", "view/Compare", "") == "no error");
  CHECK(why("lab=bandit", "measure/best_arm", "") == "no error");
  CHECK(why("lab=bandit", "measure/Best arm", "") == "no error");
  CHECK(why("", "view/Comapre", "").starts_with("data-point"));
  CHECK(why("lab=bandit", "measure/Accuracy", "").starts_with("data-point"));
  CHECK(why("", "a1.alpha", "3").starts_with("a1.alpha cannot be"));
  CHECK(why("", "alpha", "abc").starts_with("alpha cannot be"));
  CHECK(why("", "speed", "abc").starts_with("data-value"));
  CHECK(why("view=inside", "speed", "2") == "no error");
  CHECK(why("view=compare", "speed", "2").starts_with("data-point"));
  CHECK(why("lab=causal&view=people", "a", "3").starts_with("data-point"));
  CHECK(why("a1=lsrl", "epsilon", "0.2").starts_with("data-point"));
  CHECK(why("over=alpha=1,3", "", "").c_str() == doctest::Contains("alpha cannot be"));
}

TEST_CASE("a student who is quicker than the runs still gets the curves from before") {
  HeadlessApp app(1);
  app.set_up("runs=8&episodes=3");
  app.start_guide("curves", "alpha");
  const std::string before = app.session.link();
  const auto out = app.next_order();
  app.set("alpha", "0.5");
  for (auto order = out; order; order = app.next_order()) app.accept(*order, carry_out(*order));
  REQUIRE(app.pinned() != nullptr);
  CHECK(app.pinned()->batch().digest() == run_batch(parse_link(before), 1).digest());
  CHECK(app.session.batch().digest() == run_batch(app.experiment(), 1).digest());
}

TEST_CASE("opening a file leaves the language and the projector as they are") {
  HeadlessApp app(1);
  app.go_to(parse_pairs("lang=ja&projector=1&lesson=bandit"));
  app.open_file(R"({"runs": 3})");
  CHECK(app.link() == "#v=1&runs=3&lang=ja&projector=1");
}

TEST_CASE("held still, no link or preset starts the stage") {
  HeadlessApp app(1);
  app.hold_still();
  for (const char* const link : {"at=3", "lab=bandit", "lab=gridworld&at=5"}) {
    app.set_up(link);
    CHECK(!app.scene_as<Playback>().playing());
    app.choose_preset(app.experiment().lab->presets.data());
    CHECK(!app.scene_as<Playback>().playing());
  }
}

TEST_CASE("an outline reads cards from the top and lines from the left") {
  Outline outline;
  outline.start_card({0, 100, 90, 200});
  outline.add({.id = "arm", .area = {0, 100, 50, 150}});
  outline.add_text({0, 100, 50, 120}, "Arm 1", true);
  outline.add_text({0, 120, 50, 140}, "Win", false);
  outline.add_chart({0, 160, 90, 200}, {"Chart", "It falls."});
  outline.add_text({0, 180, 9, 190}, "0.5", false);
  outline.start_card({0, 0, 90, 90});
  outline.add_text({50, 0, 90, 20}, "−0.98", false);
  outline.add_text({0, 0, 50, 20}, "R_{c}", false);
  std::string read;
  for (const Entry& entry : outline.entries()) read += entry.name + "|";
  CHECK(read == "Rc −0.98|Arm 1, Win|Chart|");
}

TEST_CASE("the table of the curves runs from the first period to the last, and is short") {
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    const int steps = 1 + below(random, trial % 2 == 0 ? 50 : 9000);
    const Batch batch = finished("lab=bandit&runs=2&a1=ls&steps=" + std::to_string(steps));
    const Description words = describe_curves(batch, {});
    const std::string total =
        with_interval(batch.tallies()[0].headline(), batch.experiment().lab->measures[0]);
    CHECK(words.table.size() <= 23);
    CHECK(words.table.back() == std::vector{with_commas(steps), total});
    CHECK(words.summary.ends_with("LS " + total));
  }
}

TEST_CASE("a pinch keeps what is under the fingers, within the run") {
  Random random(2);
  const Axis axis{1, 500, 100, 400};
  for (int trial = 0; trial < 200; ++trial) {
    const Interval from{between(random, 150, 240), between(random, 260, 350)};
    const Interval to{from.low - between(random, 0, 50), from.high + between(random, 0, 50)};
    const Interval values{axis.value(static_cast<float>(from.low)),
                          axis.value(static_cast<float>(from.high))};
    const Interval range = axis.through(values, to, {1, 500});
    CHECK(near(Axis{range.low, range.high, 100, 400}.pixel(values.low), to.low, 3));
    CHECK(axis.through(values, {250, 251}, {1, 500}).high == 500);
  }
}

TEST_CASE("words have a contrast of 4.5, and lines of 3, in both themes") {
  for (const bool dark : {false, true}) {
    const Palette palette = palette_for(parse_link(""), dark);
    for (const Color ink :
         {palette.ink, palette.muted, palette.reference, palette.success, palette.warning}) {
      CAPTURE(ink.rgb);
      for (const Color ground :
           {palette.panel, palette.page, palette.control, tinted(palette.panel, ink, 0.14)})
        CHECK(contrast(ink, ground) >= 4.5);
    }
    for (const Stroke& look : palette.looks) CHECK(contrast(look.color, palette.panel) >= 3);
  }
}

}  // namespace lslab
