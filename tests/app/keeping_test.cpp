// Whatever a user does, the screen, the link and the saved file agree, and nothing made is lost.
#include <memory>

#include "app/headless_app.h"
#include "experiment/link.h"
#include "experiment/random_experiment.h"

namespace lslab {
namespace {

std::string what_a_link_holds(const App& app) {
  return app.session.link() + " " + (app.sandboxed() ? to_text(app.playback()->sandbox()) : "");
}

std::string what_is_shown(const App& app) {
  std::string text = what_a_link_holds(app) + " " + app.link_out_of_frame();
  for (const auto& [name, work] : app.scene().own_work()) text += " " + name + "=" + *work;
  return text;
}

void settle(App& app) {
  app.hold_still();
  while (app.update(0, [] { return true; })) {
  }
  app.note_step();
}

std::unique_ptr<HeadlessApp> new_tab() {
  auto app = std::make_unique<HeadlessApp>(1);
  app->open("episodes=6&max_steps=100");
  settle(*app);
  return app;
}

std::unique_ptr<HeadlessApp> reloaded(const App& app) {
  auto next = std::make_unique<HeadlessApp>(1);
  for (const Snapshot& snapshot : app.snapshots()) next->remember(snapshot);
  next->visit(app.link());
  settle(*next);
  return next;
}

// Any change that the lab's stage has a meaning for.
void drag_at_random(Random& random, App& app) {
  Playback* const stage = app.playback();
  for (int attempt = 0; stage != nullptr && attempt < 500; ++attempt) {
    const Change change{.what = static_cast<char>('a' + below(random, 26)),
                        .agent = below(random, 4),
                        .place = below(random, 2),
                        .value = below(random, 7) / 2.0 - 1};
    if (stage->setting_of(change, app.experiment()) == nullptr) continue;
    Sandbox more = stage->sandbox();
    more.push_back(change);
    return stage->set_sandbox(more);
  }
}

void edit_at_random(Random& random, App& app) {
  const Lab& lab = *app.experiment().lab;
  const int choice = below(random, 5);
  if (app.playback() == nullptr)
    return app.import_data("a,b,c,d,rating\n1,2,3,4,5\n4,3,2,1," + std::to_string(choice));
  if (choice == 0) return app.set("seed", std::to_string(below(random, 100)));
  if (choice == 1 && app.experiment().agent_count() > 1) return app.remove_agent(0);
  if (choice == 1) return app.add_agent(*lab.agent_kinds.back());
  if (choice == 2 && app.sandboxed()) return app.keep_sandbox();
  drag_at_random(random, app);
}

void check_link_and_file(const App& app) {
  const auto by_link = new_tab();
  by_link->visit(app.link());
  REQUIRE(what_a_link_holds(*by_link) == what_a_link_holds(app));
  REQUIRE(by_link->scene().own_work().empty());
  const auto by_file = new_tab();
  by_file->open_file(app.file());
  settle(*by_file);
  REQUIRE(what_is_shown(*by_file) == what_is_shown(app));
}

// Returns whether it changed anything.
bool check_undo_of_an_edit(Random& random, App& app) {
  const std::string before = what_a_link_holds(app);
  const std::string shown_before = what_is_shown(app);
  const bool had_own_work = !app.scene().own_work().empty();
  edit_at_random(random, app);
  settle(app);
  const std::string after = what_is_shown(app);
  if (what_a_link_holds(app) == before && (!had_own_work || after == shown_before)) return false;
  app.undo();
  settle(app);
  REQUIRE(what_a_link_holds(app) == before);
  if (had_own_work) REQUIRE(what_is_shown(app) == shown_before);
  app.redo();
  settle(app);
  REQUIRE(what_is_shown(app) == after);
  return true;
}

}  // namespace

TEST_CASE("through edits, drags, undos, other labs and reloads, nothing made is lost") {
  Random random(5);
  auto app = new_tab();
  std::map<const Lab*, std::string> left;
  int undone = 0;
  int sandboxed = 0;
  for (int step = 0; step < 250; ++step) {
    const std::string before = what_is_shown(*app);
    INFO("step ", step, " from ", before);
    const int choice = below(random, 8);
    if (choice == 0) {
      left[app->experiment().lab] = before;
      const Lab& lab = *labs()[below(random, static_cast<int>(labs().size()))];
      app->visit(app->link_to(lab));
      settle(*app);
      if (left.contains(&lab)) REQUIRE(what_is_shown(*app) == left[&lab]);
    } else if (choice == 1) {
      app = reloaded(*app);
      REQUIRE(what_is_shown(*app) == before);
    } else if (choice == 2 && app->playback() != nullptr) {
      app->playback()->seek(1 + below(random, 5));
      settle(*app);
    } else {
      undone += check_undo_of_an_edit(random, *app) ? 1 : 0;
    }
    sandboxed += app->sandboxed() ? 1 : 0;
    check_link_and_file(*app);
  }
  CHECK(left.size() == labs().size());
  CHECK(undone > 50);
  CHECK(sandboxed > 30);
}

TEST_CASE(
    "finished runs outlast a change and a visit to another lab, and only the agent that changed "
    "runs again") {
  const auto app = new_tab();
  app->set("runs", "3");
  const auto finish = [&] {
    while (const auto order = app->next_order()) app->accept(*order, carry_out(*order));
  };
  finish();
  const std::string link = app->link();
  const auto digest = app->session.batch().digest();
  app->set("a1.alpha", "0.3");
  CHECK(app->session.batch().finished_runs() == 3 * (app->experiment().agent_count() - 1));
  app->visit(app->link_to(*labs().back()));
  app->visit(link);
  REQUIRE(app->session.batch().done());
  CHECK(app->session.batch().digest() == digest);
}

TEST_CASE("results beyond the budget make room, the oldest first") {
  const auto with_seed = [](int seed) {
    return parse_link("a1=egreedy&runs=2&episodes=20&max_steps=50&seed=" + std::to_string(seed));
  };
  ResultStore store(100'000);
  for (int seed = 1; seed <= 200; ++seed) {
    store.keep(run_batch(with_seed(seed), 1));
    CHECK(store.batch_for(with_seed(1), 1).done());  // which is a use
  }
  CHECK(store.has_all(with_seed(200)));
  CHECK_FALSE(store.has_all(with_seed(2)));
}

TEST_CASE("a saved file and Back both return to the place on the stage, and to the zoom") {
  const auto app = new_tab();
  app->playback()->seek(4);
  app->learning_view.zoom = Interval{2, 5};
  settle(*app);
  const auto by_file = new_tab();
  by_file->open_file(app->file());
  const std::string link = app->link();
  app->visit("episodes=3");
  settle(*app);
  app->visit(link);
  for (App* returned : {app.get(), by_file.get()}) {
    settle(*returned);
    CHECK(returned->playback()->position() == 4);
    CHECK(returned->learning_view.zoom.value_or(Interval{}).high == 5);
  }
}

TEST_CASE("a preset drops the title of the experiment before it") {
  const auto app = new_tab();
  app->set_title("Week 3");
  app->choose_preset(nullptr);
  CHECK(app->framing().title.empty());
}

}  // namespace lslab
