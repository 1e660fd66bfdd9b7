#include "labs/bandit/choices/scene/live_analysis.h"

#include <utility>

namespace lslab::choices {

LiveAnalysis::LiveAnalysis(Analysis analysis, std::string link)
    : analysis_(std::move(analysis)), link_(std::move(link)) {
  start();
}

// The user has brought the data or pressed the button, so it does not ask again.
void LiveAnalysis::start() {
  analysis_.take_back_pieces();
  before_ = analysis_.finished();
  seconds_ = analysis_.seconds_left();
  restart(seconds_);
}

void LiveAnalysis::check_recovery() {
  if (analysis_.has_recovery()) return;
  analysis_.add_recovery();
  start();
}

void LiveAnalysis::hide() {
  put_off_ |= status() == Status::kRunning;
  cancel();
}

void LiveAnalysis::show() {
  if (std::exchange(put_off_, false)) run();
}

std::optional<WorkOrder> LiveAnalysis::next_order() {
  const auto piece = status() == Status::kRunning ? analysis_.deal() : std::nullopt;
  if (!piece) return std::nullopt;
  return WorkOrder{
      .job = job(), .link = link_, .point = *piece, .input = analysis_.input_of(*piece)};
}

void LiveAnalysis::accept(const WorkOrder& order, std::string_view bytes) {
  analysis_.accept(order.point, bytes);
  note_result();
}

}  // namespace lslab::choices
