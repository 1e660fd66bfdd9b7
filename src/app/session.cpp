#include "app/session.h"

#include "app/result_store.h"
#include "experiment/link.h"

namespace lslab {

Session::Session(const Experiment& experiment, Computing computing)
    : computing_(computing), batch_(experiment, 1) {
  replace(experiment, kAlwaysAsk);
}

void Session::replace(const Experiment& experiment, double unasked_seconds) {
  link_ = to_link(experiment);
  batch_ = computing_.results->batch_for(experiment, computing_.workers);
  comparison_.reset();
  restart(unasked_seconds);
}

std::optional<WorkOrder> Session::next_order() {
  const auto chunk = status() == Status::kRunning ? batch_.next_chunk() : std::nullopt;
  return chunk ? std::optional(WorkOrder{.job = job(), .link = link_, .chunk = *chunk})
               : std::nullopt;
}

void Session::accept(const WorkOrder& order, std::string_view bytes) {
  batch_.add(order.chunk, answered_tally(experiment(), order, bytes));
  computing_.results->keep(batch_);
  note_result();
}

const std::optional<Session::Comparison>& Session::comparison() {
  if (!comparison_ && batch_.done()) comparison_ = {standings(batch_), pairings(batch_)};
  return comparison_;
}

}  // namespace lslab
