#include "app/classroom/ranking.h"

#include <fmt/ranges.h>

#include <map>

#include "core/csv.h"
#include "core/text.h"
#include "experiment/link.h"

namespace lslab {
namespace {

Challenge commonest_challenge(std::span<const std::string> links) {
  std::optional<Challenge> commonest;
  std::map<std::string, int> counts;
  int most = 0;
  for (const std::string& link : links) {
    try {
      const Experiment experiment = parse_link(link);
      ChallengeKeys keys = view_keys(*experiment.lab, parse_pairs(link)).challenge;
      keys.by.clear();
      if (!keys.beat || keys.task.empty()) continue;
      Challenge challenge(keys, experiment);
      const int count = ++counts[link_tail(*experiment.lab, {.challenge = keys})];
      if (count > most) commonest = std::move(challenge);
      most = std::max(most, count);
    } catch (const InputError&) {
      continue;  // it is named when the answers are read
    }
  }
  if (!commonest) throw InputError(N_("These links answer no challenge, or have been cut short."));
  return *commonest;
}

// The student's, if even that much can be read.
std::string name_in(const std::string& link, int number) {
  const std::size_t start = link.find("&by=");
  const std::string name =
      start == std::string::npos
          ? ""
          : parse_pairs(
                link.substr(start, std::min(link.find('&', start + 1) - start, kLongestLink)))
                .at(0)
                .value;
  return name.empty() || !is_plain_text(name) ? tr("Link {}", number)
                                              : fmt::format("{:.120}", name);
}

std::string ignored_text(const Challenge::Entry& entry) {
  return fmt::to_string(fmt::join(entry.ignored, " "));
}

}  // namespace

Ranking::Ranking(std::span<const std::string> links, std::optional<Challenge> challenge,
                 std::optional<double> seed, Computing computing)
    : LiveSeries(computing),
      challenge_(challenge ? std::move(*challenge) : commonest_challenge(links)),
      seed_(seed.value_or(on_other_seed(challenge_.task()).values.number(kSeed))) {
  constexpr double kUnaskedSeconds = 60;
  for (Experiment& baseline : challenge_.baselines()) {
    const std::string name = baseline.labels().front();
    players_.push_back({name, {std::move(baseline)}});
  }
  for (int i = 0; i < std::ssize(links); ++i) {
    try {
      enter(links[i], i + 1);
    } catch (const InputError& error) {
      left_out_.push_back(tr("{} is left out. {}", name_in(links[i], i + 1), error.what()));
    }
  }
  std::vector<Experiment> experiments;
  for (const Player& player : players_)
    experiments.emplace_back(player.entry.experiment).values.set(kSeed, seed_);
  start(
      static_cast<int>(players_.size()), [experiments](int player) { return experiments[player]; },
      kUnaskedSeconds);
}

void Ranking::enter(const std::string& link, int number) {
  // The task comes last, so a link that has it has all of its answer.
  if (link.find("&task=") == std::string::npos)
    throw InputError(N_("It answers no challenge, or has been cut short."));
  const Experiment sent = parse_link(link);
  const ChallengeKeys keys = view_keys(*sent.lab, parse_pairs(link)).challenge;
  auto entry = challenge_.entry_of(sent);
  if (!entry) throw InputError(N_("It has no formula for this challenge."));
  if (entry->is_the_start && keys.by.empty())
    throw InputError(N_("It is the challenge as it was set."));

  if (entry->is_the_start) entry->text = tr("Unchanged");
  players_.push_back({name_in(link, number), std::move(*entry), link});
}

auto Ranking::placings() const -> std::vector<Placing> {
  std::multimap<double, Placing> by_score;
  for (std::size_t i = 0; i < players_.size(); ++i) {
    const Estimate score = challenge_.score(standings()[i].front());
    by_score.emplace(challenge_.lower_wins() ? score.mean : -score.mean,
                     Placing{&players_[i], score});
  }
  std::vector<Placing> all;
  int answers = 0;
  std::pair<double, int> last_rank;
  for (auto& [score, placing] : by_score) {
    if (!placing.player->link.empty()) {
      if (++answers == 1 || score != last_rank.first) last_rank = {score, answers};
      placing.rank = std::to_string(last_rank.second);
    }
    all.push_back(placing);
  }
  return all;
}

ClassTable Ranking::table() const {
  const ChallengeKeys& keys = challenge_.keys();
  const Experiment& task = challenge_.task();
  ClassTable table{
      {std::string(keys.goal.empty() ? tr("Challenge") : tr(keys.goal)),
       tr("The score is {}, over {} of the challenge's own task on seed {}. In brackets is a 95% "
          "interval: where two overlap, their order may be chance.",
          challenge_.measure(), counted(task.values.whole(kRuns), "run"), to_text(seed_)),
       {{std::string(tr("Player")), std::string(tr("Score")), std::string(tr("Outcome")),
         std::string(tr("Answer")), std::string(tr("Changed, and not counted"))}}}};
  const auto add_target = [&] {
    table.marked = static_cast<int>(table.bars.size());
    table.bars.push_back(std::abs(*keys.beat));
    table.words.table.push_back(
        {std::string(tr("The score to beat")), to_text(*keys.beat), "", "", ""});
  };
  for (const auto& [player, score, rank] : placings()) {
    if (table.marked < 0 &&
        (challenge_.lower_wins() ? score.mean >= *keys.beat : score.mean <= *keys.beat))
      add_target();
    table.bars.push_back(std::abs(score.mean));
    table.words.table.push_back(
        {rank.empty() ? player->name : rank + ". " + player->name,
         with_interval(score, task.lab->measures.front()),
         std::string(rank.empty() ? "" : describe(challenge_.outcome(score))),
         rank.empty() ? std::string(tr("Baseline")) : player->entry.text,
         ignored_text(player->entry)});
  }
  if (table.marked < 0) add_target();
  const double longest = std::max(std::ranges::max(table.bars), 1e-9);
  for (double& bar : table.bars) bar /= longest;
  return table;
}

std::string Ranking::csv() const {
  const InLanguage english(nullptr);
  // Without the byte-order mark, Excel misreads names that are not ASCII.
  std::string csv =
      "\ufeffrank,name,score,ci95_low,ci95_high,outcome,seed,answer,not_counted,link\n";
  for (const auto& [player, score, rank] : placings()) {
    csv += fmt::format("{},{},{},{},{},{},{},{},{}\n", rank, csv_cell(player->name), score.mean,
                       score.ci95 ? fmt::format("{},{}", score.ci95->low, score.ci95->high) : ",",
                       rank.empty() ? "Baseline" : describe(challenge_.outcome(score)),
                       to_text(seed_), csv_cell(player->entry.text),
                       csv_cell(ignored_text(player->entry)), csv_cell(player->link));
  }
  return csv;
}

}  // namespace lslab
