#include <doctest/doctest.h>

#include "app/headless_app.h"
#include "experiment/link.h"
#include "formula/typed_settings.h"
#include "support.h"

namespace lslab {
namespace {

void type(App& app, std::string_view text, std::string_view key = "value") {
  app.type_formula(*find_setting(app.edited_values().settings(), key), text);
}

TEST_CASE("a copy of an agent joins it, with its settings, and is opened in the editor") {
  HeadlessApp app(1);
  app.open("lab=bandit&a2.reference=0.3&forgetting=0.01");
  app.open_editor(1);
  CHECK(app.editor()->agent == 5);
  CHECK(app.editor()->original_title == "LSRL");
  CHECK(app.playback()->focus() == 5);
  CHECK(app.link().find("&reference=0.3") != std::string::npos);
  CHECK(app.link().find("&forgetting=0.01") != std::string::npos);
  app.playback()->seek(2);
  app.update(0, [] { return true; });
  CHECK(app.scene().named_numbers(5).numbers.back() == doctest::Approx(0.3));

  app.remove_agent(0);
  CHECK(app.link().ends_with("&edit=a5"));
  app.remove_agent(4);
  CHECK(app.editor() == nullptr);
}

TEST_CASE("half a formula changes nothing, and a parameter outlasts a slip of the keys") {
  HeadlessApp app(1);
  app.open("lab=bandit&a1=formula&edit=a1");
  const std::string before = app.link();
  CHECK_THROWS_AS(type(app, "w/n +"), FormulaError);
  CHECK_THROWS_AS(type(app, "w/n + c"), FormulaError);
  CHECK(app.link() == before);

  app.offer_parameter("c");
  type(app, "w/n + c");
  app.set("a1.param.c", "0.4");
  type(app, "w/n");
  CHECK(app.edited_values().parameters().empty());
  type(app, "w/n + c/n");
  CHECK(app.link().find("a1.param.c=0.4") != std::string::npos);
}

TEST_CASE("every idea opens, and what is typed survives a preset, Undo, a link and a file") {
  for (const Lab* lab : labs()) {
    for (const Idea& idea : lab->ideas) {
      CAPTURE(std::string(lab->name) + " " + std::string(idea.name));
      HeadlessApp app(1);
      app.open(fmt::format("lab={}", lab->name));
      app.open_editor(lab->agent_kinds.empty() ? kLabsFormula : 0);
      app.use_idea(idea);
      const auto formulas = [](const App& of) {
        std::vector<Value> texts;
        for (const Setting* setting : of.edited_values().settings()) {
          if (setting->vocabulary != nullptr || setting->is_parameter())
            texts.push_back(of.edited_values()[*setting]);
        }
        return texts;
      };
      const auto typed = formulas(app);
      app.note_step();
      const std::string link = app.link();

      app.choose_preset(&lab->presets.back());
      CHECK(formulas(app) == typed);
      HeadlessApp other(1);
      other.open_file(app.file());
      CHECK(other.link() == app.link());
      app.undo();
      CHECK(app.link() == link);
    }
  }
}

TEST_CASE("a lock on the settings keeps the editor shut") {
  HeadlessApp app(1);
  app.open("lab=bandit&a1=formula&edit=a1&lock=settings");
  CHECK(app.editor() == nullptr);
  app.open("lab=bandit&edit=a9");
  CHECK(app.editor() == nullptr);
}

}  // namespace
}  // namespace lslab
