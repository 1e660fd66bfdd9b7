// An experiment in the page, and the batch that computes its curves.
#pragma once

#include <optional>
#include <string>

#include "app/work.h"
#include "core/language.h"
#include "experiment/standings.h"

namespace lslab {

class Session final : public LongWork {
 public:
  struct Comparison {
    std::vector<Standing> standings;
    std::vector<Pairing> pairings;
  };

  Session(const Experiment& experiment, Computing computing);

  void replace(const Experiment& experiment, double unasked_seconds);

  std::optional<WorkOrder> next_order() override;
  void accept(const WorkOrder& order, std::string_view bytes) override;

  [[nodiscard]] const Experiment& experiment() const { return batch_.experiment(); }
  [[nodiscard]] const Batch& batch() const { return batch_; }
  [[nodiscard]] const std::string& link() const { return link_; }
  // None until the batch is done.
  const std::optional<Comparison>& comparison();

  [[nodiscard]] int finished() const override { return batch_.finished_runs(); }
  [[nodiscard]] int total() const override { return batch_.total_runs(); }
  [[nodiscard]] std::string_view unit() const override { return N_("run"); }
  [[nodiscard]] double estimated_seconds() const override { return batch_.estimated_seconds(); }

 protected:
  void take_back_orders() override { batch_.take_back_chunks(); }

 private:
  Computing computing_;
  Batch batch_;
  std::string link_;
  std::optional<Comparison> comparison_;
};

}  // namespace lslab
