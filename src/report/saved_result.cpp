#include "report/saved_result.h"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "core/text.h"
#include "experiment/link.h"
#include "experiment/view_keys.h"

namespace lslab {
namespace {

using Json = nlohmann::json;

// A word that is no number stays 0, and the tally's checksum finds that.
std::vector<std::uint64_t> words_of(std::string_view text) {
  std::vector<std::uint64_t> words;
  for (const std::string_view word : split(text, ' '))
    std::from_chars(std::to_address(word.begin()), std::to_address(word.end()),
                    words.emplace_back(), 16);
  return words;
}

Batch batch_of(const Json& result) {
  if (result.at("engine").get<int>() != kEngineVersion) {
    throw InputError(fmt::format(
        "It comes from engine {}, and this is engine {}, whose numbers differ. Run it again.",
        result.at("engine").dump(), kEngineVersion));
  }
  Batch batch(parse_link(result.at("link").get_ref<const std::string&>()), 1);
  const Experiment& experiment = batch.experiment();
  if (!experiment.lab->has(PageView::kCompare))
    throw InputError(fmt::format("lab={} has no runs to merge.", experiment.lab->name));
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const Json& saved = result.at("agents").at(agent);
    if (!saved.contains("sums"))
      throw InputError(R"(It has no "sums", which merging needs. Run it again.)");
    Tally tally(experiment, experiment.values.whole(kFirstRun), experiment.values.whole(kRuns));
    if (!tally.load(words_of(saved.at("sums").get_ref<const std::string&>())))
      throw InputError(fmt::format(R"(The "sums" of {} are damaged, or do not fit its link.)",
                                   agent_key(agent)));
    batch.restore(agent, tally);
  }
  return batch;
}

SavedResult saved_result(const Json& file) {
  if (file.contains("tuning"))
    throw InputError("It is a tuning, whose parts may each have chosen other values.");
  if (!file.contains("points")) return {std::nullopt, {batch_of(file)}};
  const Pairs pairs = parse_pairs(file.at("link").get_ref<const std::string&>());
  const Experiment base = resolve(pairs);
  SavedResult saved{Sweep(base, view_keys(*base.lab, pairs).over)};
  for (int point = 0; point < saved.sweep->size(); ++point)
    saved.batches.push_back(batch_of(file.at("points").at(point)));
  return saved;
}

}  // namespace

SavedResult read_saved_result(std::istream& json) {
  // The sums hold all that the long lists do, which would take most of the memory.
  const auto is_needed = [](int /*depth*/, Json::parse_event_t event, const Json& parsed) {
    return event != Json::parse_event_t::key || (parsed != "curve" && parsed != "runs");
  };
  try {
    return saved_result(Json::parse(json, is_needed));
  } catch (const Json::parse_error&) {
    throw InputError("It is empty, cut short or not JSON. Write it with --format json.");
  } catch (const Json::exception& error) {
    throw InputError(
        fmt::format("It is not a result of lslab run or lslab sweep. {:.160}", error.what()));
  }
}

}  // namespace lslab
