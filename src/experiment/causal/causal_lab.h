// A lab with no agents and no runs: six models judge one 2x2 table.
#pragma once

#include <string>

#include "experiment/experiment.h"
#include "models/causal.h"

namespace lslab {

extern const Setting kTable;
extern const Setting kStory;
extern const Setting kView;
constexpr std::array<std::string_view, 3> kViewNames{"table", "people", "take-part"};

Table table_of(const Experiment& experiment);
// As `table` takes it.
std::string to_text(const Table& table);

class CausalLab final : public Lab {
 public:
  CausalLab();

  [[nodiscard]] std::vector<ModelValue> models(const Experiment& experiment) const override;
};

}  // namespace lslab
