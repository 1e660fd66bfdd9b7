// An analysis, as far as the page's workers have got with it.
#pragma once

#include <string>

#include "app/work.h"
#include "labs/bandit/choices/engine/analysis.h"

namespace lslab::choices {

class LiveAnalysis final : public LongWork {
 public:
  // `link` is of an experiment that gives a worker the same models.
  LiveAnalysis(Analysis analysis, std::string link);

  void check_recovery();
  // While it is out of sight. It goes on again at `show`, unless the user had stopped it.
  void hide();
  void show();

  std::optional<WorkOrder> next_order() override;
  void accept(const WorkOrder& order, std::string_view bytes) override;

  [[nodiscard]] const Analysis& analysis() const { return analysis_; }
  [[nodiscard]] int finished() const override { return analysis_.finished() - before_; }
  [[nodiscard]] int total() const override { return analysis_.pieces() - before_; }
  [[nodiscard]] std::string_view unit() const override { return N_("participant"); }
  [[nodiscard]] double estimated_seconds() const override { return seconds_; }

 protected:
  void take_back_orders() override { analysis_.take_back_pieces(); }

 private:
  void start();

  Analysis analysis_;
  std::string link_;
  int before_ = 0;  // pieces that were in when it last started
  double seconds_ = 0;
  bool put_off_ = false;
};

}  // namespace lslab::choices
