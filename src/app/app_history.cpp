// All that a user has made is one Snapshot. Undo, Redo, Back, a reload and a saved file all keep
// that.
#include "app/app.h"
#include "experiment/link.h"
#include "report/experiment_file.h"

namespace lslab {

namespace {

// The language and the projector are the reader's, and no part of what has been made.
ViewKeys without_reader(ViewKeys keys) {
  keys.reading.lang.clear();
  keys.reading.projector = false;
  return keys;
}

}  // namespace

Snapshot App::snapshot() const {
  return {link_with(without_reader(keys())), link_with(without_reader(keys_now())),
          scene().own_work()};
}

void App::restore_own(const Lab& lab, const OwnWork& own) {
  Scene& its = *visit_to(lab).scene;
  // A game that has been played further stays so, or Undo would be a way to peek.
  for (const auto& piece : own) {
    if (!carries_on(its.own_work(), {piece})) its.restore(piece.first, piece.second);
  }
}

void App::restore(const Snapshot& snapshot) {
  const Pairs pairs = parse_pairs(snapshot.now);
  const Lab& lab = *resolve(pairs).lab;
  const ViewKeys keys = view_keys(lab, pairs);
  restore_own(lab, snapshot.own);
  open(pairs);
  if (keys.moment.detail.empty()) scene().show_detail("");
  reading.course = keys.reading.course;
  reading.lesson = keys.reading.lesson;
}

void App::undo() {
  note_step();
  if (!history_.can_undo()) return;
  restore(history_.undo());
  history_.settle(snapshot());
}

void App::redo() {
  note_step();
  if (!history_.can_redo()) return;
  restore(history_.redo());
  history_.settle(snapshot());
}

void App::visit(std::string_view link) {
  const Pairs pairs = parse_pairs(link);
  const Experiment wanted = resolve(pairs);
  const ViewKeys keys = without_reader(view_keys(*wanted.lab, pairs));
  const std::string address = to_link(wanted, keys);
  const Snapshot* known = history_.find(address);
  if (const Snapshot& left = visit_to(*wanted.lab).left;
      known == nullptr && left.address == address)
    known = &left;
  const std::string now = known != nullptr ? known->now : "";
  go_to(pairs);
  if (!now.empty()) restore({.now = now});
}

std::vector<Snapshot> App::snapshots() const {
  std::vector<Snapshot> all;
  for (const auto& [lab, visit] : visits_) {
    if (lab != experiment().lab && !visit.left.address.empty())
      all.push_back({visit.left.address, visit.left.now, visit.scene->own_work()});
  }
  all.push_back(snapshot());
  return all;
}

void App::remember(const Snapshot& snapshot) {
  const Lab& lab = *parse_link(snapshot.now).lab;
  restore_own(lab, snapshot.own);
  visit_to(lab).left = snapshot;
  visit_to(lab).link.clear();  // what a new page starts on must not take its place
}

std::string App::file() const {
  ViewKeys keys = keys_now();
  keys.reading = {};
  Pairs own;
  for (const auto& [name, text] : scene().own_work()) own.push_back({name, *text});
  return experiment_file(link_with(keys), own);
}

void App::open_file(std::string_view json) {
  const Pairs pairs = pairs_from_json(json);
  const Lab& lab = *resolve(pairs).lab;
  const std::string lang = reading.lang;
  // What it takes the place of can then be had back by Undo.
  note_step();
  for (Pair& piece : own_work_from_json(json))
    visit_to(lab).scene->restore(piece.key,
                                 std::make_shared<const std::string>(std::move(piece.value)));
  go_to(pairs);
  if (reading.lang.empty()) reading.lang = lang;
}

}  // namespace lslab
