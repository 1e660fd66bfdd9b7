#include "platform/page/probe.h"

#include "platform/page/embind_tables.h"

namespace lslab {

namespace {

using emscripten::val;

val state_of(const LongWork* work) {
  constexpr std::array kStatuses{"waiting", "running", "cancelled", "done"};
  if (work == nullptr) return val::null();
  val state = val::object();
  state.set("status", kStatuses.at(static_cast<std::size_t>(work->status())));
  state.set("finished", work->finished());
  state.set("total", work->total());
  return state;
}

val state_of(const Playback* stage) {
  if (stage == nullptr) return val::null();
  val state = val::object();
  state.set("playing", stage->playing());
  state.set("position", stage->position());
  state.set("run", stage->run());
  state.set("focus", stage->focus());
  state.set("detail", stage->detail());
  state.set("sandboxed", stage->sandboxed());
  return state;
}

val state_of(App& app) {
  const auto& zoom = app.learning_view.zoom;
  val state = val::object();
  state.set("lab", std::string(app.experiment().lab->name));
  state.set("runs", state_of(&app.session));
  state.set("pinned", state_of(app.pinned()));
  state.set("sweep", state_of(app.research().shown()));
  state.set("report", state_of(app.research().report()));
  state.set("stage", state_of(app.playback()));
  state.set("zoom", zoom ? val::array(std::vector{zoom->low, zoom->high}) : val::null());
  return state;
}

}  // namespace

val probe(Ui& ui) {
  val controls = val::object();
  for (const auto& [id, area] : ui.controls()) controls.set(id, to_val(area));
  val seen = val::object();
  seen.set("controls", controls);
  seen.set("state", state_of(ui.app));
  seen.set("texts", val::array(ui.canvas.texts()));
  seen.set("cutShort", val::array(ui.canvas.texts_cut_short()));
  return seen;
}

}  // namespace lslab
