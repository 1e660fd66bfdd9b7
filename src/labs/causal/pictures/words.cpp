#include "labs/causal/pictures/words.h"

#include <algorithm>

#include <fmt/format.h>
#include "core/language.h"
#include "core/text.h"
#include "labs/causal/pictures/case_icons.h"
#include "labs/causal/pictures/fit_table.h"

namespace lslab {

Description describe_models(const CausalModels& models, const Table& table) {
  Description words{
      N_("Six models"),
      tr("LS gives {}, and conditional probability {}.", with_decimals(loosely_symmetric(table), 3),
         with_decimals(conditional(table), 3)),
      {{N_("Model"), N_("Value")}}};
  for (const CausalModel& model : *models)
    words.table.push_back({std::string(tr(model.title)), with_decimals(model.judge(table), 3)});
  return words;
}

Description describe_bias(const CausalModels& models, const Table& table, const Statement& other) {
  Description words{
      tr("E|C against {}", other.name), "", {{N_("Model"), "E|C", std::string(other.name)}}};
  for (const auto& [model, verdict] : biased_models(models)) {
    const std::string forward = with_decimals(model.judge(table), 2);
    const std::string its_other = with_decimals(model.judge((table.*other.table)()), 2);
    words.summary +=
        tr("{}, with {}: {} and {}. ", tr(model.short_title), tr(verdict), forward, its_other);
    words.table.push_back({std::string(tr(model.short_title)), forward, its_other});
  }
  return words;
}

Description describe_ground(const Table& table) {
  const auto [a, b, c, d] = table;
  const Biases ground = biases(a, b, c, d);
  const auto row = [&](std::string_view name, double effects, double others) {
    return std::vector{std::string(name),         as_count(effects),
                       as_count(ground.positive), as_count(ground.negative),
                       as_count(others),          with_decimals(ls(effects, others, ground), 3)};
  };
  return {N_("Figure and ground"),
          tr("Both rows share a ground of {} for the effect and {} against it.",
             as_count(ground.positive), as_count(ground.negative)),
          {{N_("Model"), N_("With the effect"), "h(b, d)", "h(a, c)", N_("Without the effect"),
            N_("Value")},
           row("LS(E|C)", a, b),
           row(tr("LS(E|not C)"), c, d)}};
}

Description describe_rarity(const Table& table, double share) {
  const auto at = [&](double part) {
    return with_decimals(loosely_symmetric(with_share_of_cause(table, part)), 2);
  };
  Description words{
      N_("LS as the cause becomes rare"),
      tr("With the cause in {} of the cases, LS is {}. At 1% it is {}, and at 99% it is {}.",
         percent(share), at(share), at(0.01), at(0.99)),
      {{N_("Share of cases with the cause"), "LS(E|C)"}}};
  for (const double part : {0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.99})
    words.table.push_back({percent(part), at(part)});
  return words;
}

Description describe_trials(const Story& story, std::span<const int> trials) {
  Description words{N_("The trials"), "", {{N_("Trial"), N_("Cause"), N_("Effect")}}};
  for (const int cell : trials) {
    const std::string cause(tr(story.cause.at(has_cause(cell) ? 0 : 1)));
    const std::string effect(tr(story.effect.at(has_effect(cell) ? 0 : 1)));
    words.summary += fmt::format("{}: {}. ", cause, effect);
    words.table.push_back({with_commas(std::ssize(words.table)), cause, effect});
  }
  return words;
}

Description describe_fits(const StudyFit& fit) {
  constexpr std::size_t kMostRows = 100;
  Description words{
      tr("The models against {}", fit.study.title()), "r²", {{"a, b, c, d", N_("Rating")}}};
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    words.summary += fmt::format("{} {} {}", model > 0 ? ';' : ':', tr(fit.model(model).title),
                                 r2_text(fit, model));
    words.table[0].emplace_back(fit.model(model).short_title);
  }
  const Study& study = fit.study;
  if (study.tables.size() > kMostRows)
    words.summary += tr(". The table has the first {} rows.", kMostRows);
  words.summary = verdict_on(fit) + " " + words.summary;
  for (std::size_t i = 0; i < std::min(study.tables.size(), kMostRows); ++i) {
    const auto [a, b, c, d] = study.tables[i];
    words.table.push_back({fmt::format("{}, {}, {}, {}", a, b, c, d), to_text(study.ratings[i])});
    for (int model = 0; model < std::ssize(fit.models); ++model)
      words.table.back().push_back(with_decimals(fit.value(model, i), 2));
  }
  return words;
}

}  // namespace lslab
