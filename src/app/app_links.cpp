// The app's state as a link, and back.
#include <algorithm>

#include "app/app.h"
#include "experiment/link.h"
#include "report/experiment_file.h"

namespace lslab {
namespace {

void move_stage(Playback& stage, const Moment& moment, int agents) {
  if (moment.run) stage.set_run(*moment.run);
  if (moment.focus && *moment.focus < agents) stage.set_focus(*moment.focus);
  if (moment.at) stage.seek(*moment.at);
  if ((moment.at || moment.paused) && stage.playing() == moment.paused) stage.toggle_play();
}

}  // namespace

void App::open(std::string_view link) { open(parse_pairs(link)); }

void App::go_to(const Pairs& pairs) {
  open(pairs);
  // The projector stays on from link to link, unless one turns it off.
  Pairs keys{{"projector", reading.projector ? "1" : "0"}};
  keys.insert(keys.end(), pairs.begin(), pairs.end());
  reading = view_keys(*experiment().lab, keys).reading;
}

void App::open_file(std::string_view json) {
  const std::string lang = reading.lang;
  go_to(pairs_from_json(json));
  if (reading.lang.empty()) reading.lang = lang;
}

void App::set_up(std::string_view link) {
  open(link);
  scene().open(experiment());
  open(link);  // for its moment
}

void App::open(const Pairs& pairs) {
  const Experiment opened = resolve(pairs);
  const ViewKeys keys = view_keys(*opened.lab, pairs);
  if (opened != experiment()) load(opened, kUnaskedSecondsForLinks);
  // A tuning's link with no axes means the usual ones, whatever was tried before.
  if (keys.view == PageView::kTune) research().forget_tuning_axes();
  research().show(keys, opened, kUnaskedSecondsForLinks);
  learning_view = chart_view(opened, keys.chart);
  visit().framing = keys.framing;
  receipt_ = keys.receipt;

  auto& pinned = visit().pinned;
  if (keys.chart.pin.empty()) {
    pinned.reset();
  } else if (!pinned || pinned->link().substr(1) != keys.chart.pin) {
    const Experiment other = parse_link(keys.chart.pin);
    pinned.emplace(other, workers_).replace(other, kUnaskedSecondsForLinks);
  } else if (pinned->status() == LongWork::Status::kCancelled) {
    pinned->run();
  }
  if (Playback* stage = playback()) move_stage(*stage, keys.moment, opened.agent_count());
  if (still_) hold_still();
}

ViewKeys App::keys() const {
  ViewKeys keys = visit().research->keys();
  if (experiment().lab->has(Panel::kCurves) && !keys.chart.final) {
    keys.chart = chart_keys(experiment(), learning_view, nullptr);
    keys.chart.zoom.reset();  // like the moment, it changes too often for the browser's history
  }
  if (visit().pinned) keys.chart.pin = visit().pinned->link().substr(1);
  keys.framing = visit().framing;
  keys.receipt = receipt_;
  keys.reading = reading;
  return keys;
}

Moment App::moment() const {
  const Playback* const stage = playback();
  const PageView view = visit().research->view();
  if (stage == nullptr || (view != PageView::kWatch && view != PageView::kInside)) return {};
  Moment moment{
      .at = stage->position(), .focus = std::max(stage->focus(), 0), .paused = !stage->playing()};
  if (stage->run() != stage->runs().min) moment.run = stage->run();
  return moment;
}

std::string App::link() const { return to_link(experiment(), keys()); }

std::string App::link_to_now() const {
  ViewKeys now = keys();
  now.moment = moment();
  now.chart.zoom = learning_view.zoom;
  return to_link(experiment(), now);
}

std::string App::link_to(const Lab& lab) const {
  if (&lab == experiment().lab) return link();
  const auto visit = visits_.find(&lab);
  const bool left = visit != visits_.end() && !visit->second.left_at.empty();
  // A lesson does not come along.
  return (left ? visit->second.left_at : to_link(resolve({{"lab", std::string(lab.name)}}))) +
         link_tail(lab, {.reading = {reading.lang, reading.course, "", reading.projector}});
}

std::string App::share_link(const ShareChoices& choices) const {
  ViewKeys shared = keys();
  const ViewKeys given = view_keys(*experiment().lab, choices.framing);
  shared.framing = given.framing;
  if (choices.moment) {
    shared.moment = moment();
    shared.chart.zoom = learning_view.zoom;
  }
  shared.reading.projector = false;  // it is for the lecturer's screen
  shared.receipt.reset();
  if (choices.digest && session.status() == LongWork::Status::kDone)
    shared.receipt = {session.batch().digest()};
  return to_link(experiment(), shared);
}

void App::set_title(const std::string& title) {
  visit().framing.title = view_keys(*experiment().lab, {{"title", title}}).framing.title;
}

}  // namespace lslab
