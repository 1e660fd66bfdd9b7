#include "experiment/sweep_run.h"

#include <utility>

#include "experiment/threads.h"

namespace lslab {

SweepRun::SweepRun(int points, PointAt at, int workers)
    : at_(std::move(at)), workers_(workers), skipped_(points) {
  for (int point = 0; point < size(); ++point) {
    const Experiment experiment = at_(point);
    workers_ = affordable_workers(experiment, workers_);
    seconds_ += estimated_core_seconds(experiment);
  }
}

void SweepRun::skip(int point) {
  if (!skipped_.at(point)) seconds_ -= estimated_core_seconds(at_(point));
  skipped_[point] = true;
}

std::optional<SweepRun::Piece> SweepRun::next_piece() {
  if (out_ == workers_) return std::nullopt;
  for (;;) {
    for (auto& [point, batch] : open_) {
      if (const auto chunk = batch.next_chunk()) {
        ++out_;
        return Piece{point, *chunk};
      }
    }
    while (opened_ < size() && skipped_[opened_]) ++opened_;
    if (opened_ == size()) return std::nullopt;
    // Only the last points need to be shared out finely; the others keep the workers busy.
    const bool more_follow = size() - opened_ > workers_;
    open_.try_emplace(opened_, at_(opened_), workers_,
                      more_follow ? Batch::Chunks::kLarge : Batch::Chunks::kTapered);
    ++opened_;
  }
}

std::optional<Batch> SweepRun::add(Piece piece, const Tally& tally) {
  --out_;
  Batch& batch = open_.at(piece.point);
  batch.add(piece.chunk, tally);
  if (!batch.done()) return std::nullopt;
  return std::move(open_.extract(piece.point).mapped());
}

void SweepRun::take_back_pieces() {
  for (auto& [point, batch] : open_) batch.take_back_chunks();
  out_ = 0;
}

void finish(SweepRun& run, const std::function<void(int, const Batch&)>& on_point) {
  share_out(
      run.workers(), [&] { return run.next_piece(); },
      [&](SweepRun::Piece piece) { return tally_of(run.at(piece.point), piece.chunk); },
      [&](SweepRun::Piece piece, const Tally& tally) {
        if (const auto batch = run.add(piece, tally)) on_point(piece.point, *batch);
      });
}

}  // namespace lslab
