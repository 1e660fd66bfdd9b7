// A lab with no agents and no runs: six models judge one 2x2 table.
#pragma once

#include <string>

#include "experiment/causal/stories.h"
#include "experiment/experiment.h"
#include "models/causal.h"

namespace lslab {

inline constexpr std::array<std::string_view, 3> kViewNames{"table", "people", "take-part"};
constexpr std::array<std::string_view, 3> kViewTitles{"One table", "People's ratings", "Take part"};

std::optional<std::string> spell_table(std::string_view text);

inline constexpr Notation kTableNotation{
    .allowed = "four counts a,b,c,d from 0 to 1,000,000,000, such as 8,2,1,4",
    .spell = spell_table};

inline constexpr auto kStoryNames = [] {
  std::array<std::string_view, kStories.size()> names;
  std::ranges::transform(kStories, names.begin(), &Story::name);
  return names;
}();

inline constexpr Setting kTable{
    .key = "table",
    .label = "Table",
    .initial = "8,2,5,5",
    .notation = &kTableNotation,
    .help =
        "How often there was a: cause and effect, b: cause alone, c: effect alone, d: neither."};

inline constexpr Setting kStory{
    .key = "story",
    .label = "Story",
    .initial = kStories[0].name,
    .words = kStoryNames,
    .cosmetic = true,
    .help = "What the page calls the cause and the effect. It changes no number."};

inline constexpr Setting kView{
    .key = "view",
    .label = "View",
    .initial = kViewNames[0],
    .words = kViewNames,
    .cosmetic = true,
    .help = "Which page opens: one table, people's ratings, or taking part. It changes no number."};

Table table_of(const Experiment& experiment);
// As `table` takes it.
std::string to_text(const Table& table);

class CausalLab final : public Lab {
 public:
  CausalLab();

  [[nodiscard]] std::vector<ModelValue> models(const Experiment& experiment) const override;
};

}  // namespace lslab
