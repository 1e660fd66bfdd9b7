// A lab with no agents and no runs: six models judge one 2x2 table.
#pragma once

#include <string>

#include "core/language.h"
#include "experiment/experiment.h"
#include "experiment/lab.h"
#include "labs/causal/engine/models.h"
#include "labs/causal/engine/page_parts.h"
#include "labs/causal/engine/stories.h"

namespace lslab {

inline constexpr std::array kViewNames{kOneTable.id, kPeople.id, kTakePart.id};

std::optional<Table> parse_table(std::string_view text);
std::optional<std::string> spell_table(std::string_view text);

inline constexpr Notation kTableNotation{
    .allowed = N_("four counts a,b,c,d from 0 to 1,000,000,000, such as 8,2,1,4"),
    .spell = spell_table};

inline constexpr auto kStoryNames = [] {
  std::array<std::string_view, kStories.size()> names;
  std::ranges::transform(kStories, names.begin(), &Story::name);
  return names;
}();

inline constexpr Setting kTable{
    .key = "table",
    .label = N_("Table"),
    .initial = "8,2,5,5",
    .notation = &kTableNotation,
    .help = N_(
        "How often there was a: cause and effect, b: cause alone, c: effect alone, d: neither.")};

inline constexpr Setting kStory{
    .key = "story",
    .label = N_("Story"),
    .initial = kStories[0].name,
    .words = kStoryNames,
    .cosmetic = true,
    .help = N_("What the page calls the cause and the effect. It changes no number.")};

inline constexpr Setting kView{
    .key = "view",
    .label = N_("View"),
    .initial = kViewNames[0],
    .words = kViewNames,
    .cosmetic = true,
    .help =
        N_("Which page opens: one table, people's ratings, or taking part. It changes no number.")};

Table table_of(const Experiment& experiment);
// As `table` takes it.
std::string to_text(const Table& table);

class CausalLab final : public Lab {
 public:
  explicit CausalLab(const LabInfo& info);

  [[nodiscard]] std::vector<ModelValue> models(const Experiment& experiment) const override;
};

std::unique_ptr<Lab> causal_engine(const LabInfo& info);

}  // namespace lslab
