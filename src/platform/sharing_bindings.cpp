// What the page's dialogs need of the app: links, files, and what a reload must bring back.
#include <emscripten/bind.h>

#include "app/exports.h"
#include "core/language.h"
#include "platform/embind_errors.h"
#include "report/receipt.h"

namespace lslab {
namespace {

using emscripten::val;

val banner(App& app) {
  val shown = val::object();
  shown.set("title", app.framing().title);
  shown.set("embed", app.framing().embed);
  shown.set("tabs", !app.framing().hide.has(Panel::kTabs) && !app.framing().lock.has(Panel::kTabs));
  const auto& receipt = app.receipt();
  const Batch& batch = app.session.batch();
  std::string state;
  if (receipt) state = reproduces(batch, *receipt) ? "same" : "different";
  shown.set("state", receipt && !batch.done() ? "waiting" : state);
  shown.set("verdict",
            receipt && batch.done() ? std::string(tr(reproduction_text(batch, *receipt))) : "");
  // With the curves hidden, so is their Run button.
  const bool idle = !batch.done() && app.session.status() != LongWork::Status::kRunning;
  shown.set("offersRun", idle && app.framing().hide.has(Panel::kCurves) &&
                             (receipt || app.bench().view() == ViewName::kCompare));
  return shown;
}

val panels(App& app) {
  val all = val::array();
  for (const Panel panel : panels_of(*app.experiment().lab)) {
    val entry = val::object();
    entry.set("name", std::string(kPanelWords.at(static_cast<std::size_t>(panel))));
    entry.set("hidden", app.framing().hide.has(panel));
    entry.set("locked", app.framing().lock.has(panel));
    all.call<void>("push", entry);
  }
  return all;
}

val share_link(App& app, bool moment, bool digest, bool embed, const std::string& hide,
               const std::string& lock) {
  return or_error([&] {
    return app.share_link({moment,
                           digest,
                           {{"title", app.framing().title},
                            {"embed", embed ? "1" : "0"},
                            {"hide", hide},
                            {"lock", lock}}});
  });
}

val set_title(App& app, const std::string& title) {
  return or_error([&] { app.set_title(title); });
}

val list_exports(App& app) {
  val all = val::array();
  for (const Export& each : exports(app)) {
    val entry = val::object();
    entry.set("file", each.file);
    entry.set("description", std::string(tr(each.description)));
    all.call<void>("push", entry);
  }
  return all;
}

val make_export(App& app, const std::string& file) {
  return or_error([&] {
    for (const Export& each : exports(app)) {
      if (each.file == file) return each.make();
    }
    throw InputError("That is no longer on the page.");
  });
}

// All at once, since the stage moves on.
val make_film(App& app) {
  return or_error([&] {
    const Film made = film(app);
    const val frames = val::array();
    for (int frame = 0; frame < made.frames; ++frame) frames.call<void>("push", made.svg(frame));
    val result = val::object();
    result.set("frames", frames);
    result.set("secondsPerFrame", made.seconds_per_frame);
    return result;
  });
}

val open_file(App& app, const std::string& bytes) {
  return or_error([&] { app.open_file(bytes); });
}

bool has_moment(App& app) { return app.moment().at.has_value(); }
bool can_vouch(App& app) { return app.bench().shown() == nullptr; }
std::string keepsake(App& app, const std::string& lab) { return app.keepsake(lab_named(lab)); }
void restore(App& app, const std::string& keepsake) { app.scene().restore(keepsake); }

}  // namespace

EMSCRIPTEN_BINDINGS(sharing) {
  emscripten::class_<App>("App")
      .function("banner", &banner)
      .function("panels", &panels)
      .function("shareLink(moment, digest, embed, hide, lock)", &share_link)
      .function("presentState", &App::link_to_now)
      .function("setTitle(title)", &set_title)
      .function("exports", &list_exports)
      .function("makeExport(file)", &make_export)
      .function("makeFilm", &make_film)
      .function("openFile(bytes)", &open_file)

      .function("sandboxed", &App::sandboxed)
      .function("hasMoment", &has_moment)
      .function("canVouch", &can_vouch)
      .function("keepsake(lab)", &keepsake)
      .function("restore(keepsake)", &restore)
      .function("hasHandiwork", &App::has_handiwork);
}

}  // namespace lslab
