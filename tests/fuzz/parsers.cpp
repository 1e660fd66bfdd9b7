#include "fuzz/parsers.h"

#include <cmath>
#include <functional>
#include <sstream>

#include "app/classroom/answer_links.h"
#include "app/classroom/class_code.h"
#include "app/headless_app.h"
#include "core/text.h"
#include "experiment/lab_of_data.h"
#include "experiment/link.h"
#include "formula/typed_settings.h"
#include "formula/typesetting.h"
#include "labs/bandit/choices/engine/read_choices.h"
#include "labs/causal/pictures/fit_table.h"
#include "labs/causal/pictures/results.h"
#include "report/experiment_file.h"
#include "report/json.h"
#include "report/reading_report.h"
#include "report/saved_result.h"

namespace lslab {
namespace {

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::logic_error(otherwise);
}

bool accepted(const std::function<void()>& read) {
  try {
    read();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

void check_survives(HeadlessApp& app) {
  int looks = 0;
  app.update(0.1, [&] { return ++looks < 3; });
  const std::string link = app.link();
  HeadlessApp by_link(1);
  by_link.go_to(parse_pairs(link));
  require(by_link.link() == link, link + " came back as " + by_link.link());
  HeadlessApp by_file(1);
  by_file.open_file(experiment_file(link));
  require(by_file.link() == link, link + " came out of its file as " + by_file.link());
}

bool feed_link(std::string_view bytes) {
  HeadlessApp app(1);
  if (!accepted([&] { app.go_to(parse_pairs(bytes)); })) return false;
  check_survives(app);
  return true;
}

bool feed_file(std::string_view bytes) {
  std::istringstream part{std::string(bytes)};
  accepted([&] {
    for (const Batch& batch : read_saved_result(part).batches) result_json(batch);
  });
  HeadlessApp app(1);
  if (!accepted([&] { app.open_file(bytes); })) return false;
  check_survives(app);
  return true;
}

bool feed_ratings(std::string_view bytes) {
  std::vector<StudyFit> fits;
  if (!accepted([&] { fits = fit_all(read_ratings(DataFiles(bytes)).studies); })) return false;
  for (const StudyFit& fit : fits) {
    for (const ModelFit& model : fit.models) {
      const double r2 = model.r2().value_or(0);
      require(r2 >= 0 && r2 <= 1, "r squared is " + std::to_string(r2));
    }
  }
  return !(fit_json(fits) + fit_table(fits)).empty();
}

// The page's way in, which also tells the kinds of file apart.
bool feed_choices(std::string_view bytes) {
  choices::Choices read;
  accepted([&] { lab_of(DataFiles(bytes)); });
  if (!accepted([&] { read = choices::read_choices(DataFiles(bytes)); })) return false;
  for (const choices::Person& person : read.people) {
    for (const choices::Trial& trial : person.trials)
      require(trial.arm < person.arms && !(trial.reward < 0) && !(trial.reward > 1),
              "A trial is out of range.");
  }
  choices::Person first = read.people.front();
  first.trials.resize(std::min<std::size_t>(first.trials.size(), 8));
  choices::Method method(true);
  method.models.erase(method.models.begin() + 2, method.models.end());
  const choices::PersonFit fit = fit_person(first, method, true);
  require(std::isfinite(fit.models[1].held_out) && fit.models[1].log_likelihood <= 0,
          "A likelihood is no chance.");
  conducts_of(first, read.design, method, fit, Random(1));
  return !(trials_csv(read) + reading_json(read.reading.value())).empty();
}

// In each place that takes one, with a parameter k.
bool feed_formula(std::string_view bytes) {
  bool any = false;
  for (const auto& [keys, key] :
       {std::pair{"lab=bandit&a1=formula&runs=1&steps=6", "value"},
        {"lab=bandit&a1=formula&runs=1&steps=6&arms=random:3&choose=softmax&value=v", "update"},
        {"lab=mountaincar&a1=formula&runs=1&episodes=2&max_steps=3&tilings=1", "value"},
        {"lab=mountaincar&a1=formula&runs=1&episodes=2&max_steps=3&tilings=1", "aim"},
        {"lab=causal", "formula"}}) {
    Pairs pairs = parse_pairs(keys);
    pairs.insert(pairs.end(), {{key, std::string(bytes)}, {"param.k", "2"}});
    Experiment experiment;
    const bool is_sound = accepted([&] {
      try {
        experiment = resolve(pairs);
      } catch (const InputError& error) {
        require(is_plain_text(error.what()), "The message is not one line of text.");
        throw;
      }
    });
    if (!is_sound) continue;
    any = true;
    require(parse_link(to_link(experiment)) == experiment,
            to_link(experiment) + " does not come back");
    const Batch batch = run_batch(experiment, 1);
    for (const Tally& tally : batch.tallies())
      require(std::isfinite(tally.headline().mean), "The result is no number.");
    const Values& values =
        experiment.agents.empty() ? experiment.values : experiment.agents[0].values;
    const Setting& setting = *find_setting(values.settings(), key);
    if (!is_left_out(values, setting))
      require(!to_mathml(expression_of(values, setting)).empty(), "Nothing is typeset.");
  }
  return any;
}

bool feed_codes(std::string_view bytes) {
  const ClassActivities activities = kOfEachLab<&Descriptor::class_activity>;
  FoundCodes found;
  if (!accepted([&] { found = find_codes(bytes, activities); })) return false;
  accepted([&] { HeadlessApp(1).rank(find_links(bytes), 1); });
  std::string clean;
  for (const std::string& code : found.codes) clean += code + "\n";
  require(find_codes(clean, activities).codes == found.codes, clean);
  for (const ClassTable& table : class_tables(found, activities)) {
    for (const double bar : table.bars) require(bar >= 0 && bar <= 1, clean);
  }
  return !clean.empty();
}

}  // namespace

bool feed(std::string_view parser, std::string_view bytes) {
  if (parser == "link") return feed_link(bytes);
  if (parser == "file") return feed_file(bytes);
  if (parser == "formula") return feed_formula(bytes);
  if (parser == "ratings") return feed_ratings(bytes);
  if (parser == "choices") return feed_choices(bytes);
  require(parser == "codes", "There is no such parser.");
  return feed_codes(bytes);
}

}  // namespace lslab
