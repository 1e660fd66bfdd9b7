// What keeps a user's work from being lost: Undo and Redo, the sandbox, long work, and a reload.
#include <emscripten/bind.h>

#include "app/app.h"
#include "experiment/link.h"
#include "experiment/link_checks.h"
#include "platform/embind_errors.h"

namespace lslab {

namespace {

using emscripten::val;

val steps(App& app) {
  app.note_step();
  val made = val::object();
  made.set("canUndo", app.history().can_undo());
  made.set("canRedo", app.history().can_redo());
  made.set("sandboxed", app.sandboxed());
  made.set("canKeep", !app.framing().lock.has(Panel::kSettings));
  return made;
}

val act(App& app, const std::string& action) {
  return or_error([&] {
    if (action == "undo") app.undo();
    if (action == "redo") app.redo();
    if (action == "keep" && app.sandboxed()) app.keep_sandbox();
    if (action == "discard" && app.sandboxed()) app.undo_sandbox();
    if (action == "start" || action == "resume") app.main_work().run();
    if (action == "cancel") app.main_work().cancel();
  });
}

// What can be done about the work that the view waits for. None if it is done, or nearly.
val long_work(App& app) {
  constexpr double kWorthStopping = 3;                         // seconds
  constexpr std::array kActions{"start", "cancel", "resume"};  // by status
  const LongWork& work = app.main_work();
  const bool running = work.status() == LongWork::Status::kRunning;
  if (work.status() == LongWork::Status::kDone ||
      (running && work.elapsed() + work.seconds_left() < kWorthStopping))
    return val::null();
  val made = val::object();
  made.set("action", kActions.at(static_cast<std::size_t>(work.status())));
  made.set("text", work.progress_text());
  // With the curves hidden, so are their buttons.
  made.set("awaited", app.receipt().has_value() || app.research().view() == PageView::kCompare);
  return made;
}

val snapshots(App& app) {
  val all = val::array();
  for (const auto& [address, now, own] : app.snapshots()) {
    val pieces = val::array();
    for (const auto& [name, text] : own)
      pieces.call<void>("push", val::array(std::vector{name, *text}));
    val made = val::object();
    made.set("address", address);
    made.set("now", now);
    made.set("own", pieces);
    all.call<void>("push", made);
  }
  return all;
}

val remember(App& app, const val& kept) {
  return or_error([&] {
    Snapshot snapshot{kept["address"].as<std::string>(), kept["now"].as<std::string>()};
    for (const val& piece : emscripten::vecFromJSArray<val>(kept["own"]))
      snapshot.own[piece[0].as<std::string>()] =
          std::make_shared<const std::string>(piece[1].as<std::string>());
    app.remember(snapshot);
  });
}

// For a link that has opened.
val notices(const std::string& link) {
  return val::array(unheard_keys(parse_link(link), parse_pairs(link)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(keeping) {
  emscripten::function("noteStep(app)", &steps);
  emscripten::function("act(app, action)", &act);
  emscripten::function("longWork(app)", &long_work);
  emscripten::function("snapshots(app)", &snapshots);
  emscripten::function("remember(app, snapshot)", &remember);
  emscripten::function("notices(link)", &notices);
}

}  // namespace lslab
