#include "labs/bandit/choices/engine/analysis.h"

#include <algorithm>

#include "core/bytes.h"
#include "core/samples.h"

namespace lslab::choices {
namespace {

// The person's trials and means follow it, and for recovery the person's fit.
struct PieceHeader {
  Design design;
  int piece = 0;
  int stickiness = 0;
  int is_recovery = 0;
  int arms = 0;
  int trials = 0;
  int means = 0;
};

template <class T>
std::string bytes_of(const T& item) {
  return to_bytes(std::span(&item, 1));
}

template <class T>
void take_one(std::string_view& bytes, T& item) {
  take_bytes(bytes, std::span(&item, 1));
}

}  // namespace

Analysis::Analysis(std::shared_ptr<const Choices> data, Method method)
    : choices(std::move(data)),
      method(std::move(method)),
      fits(people()),
      conducts(people()),
      states_(people()) {}

void Analysis::add_recovery() {
  constexpr int kFewest = 40;
  constexpr int kMost = 200;
  const int count = std::clamp(people(), kFewest, kMost);
  states_.resize(people() + count);
  simulated_.resize(method.count(), std::vector<PersonFit>(count));
}

// Round and round a few people, and evenly through many.
int Analysis::person_of(int piece) const {
  if (piece < people()) return piece;
  const int count = pieces() - people();
  return count >= people() ? piece % people() : (piece - people()) * people() / count;
}

double Analysis::seconds_left() const {
  const double per_trial_and_arm = method.models.back().typed ? 4e-5 : 1e-5;
  double seconds = 0;
  for (int piece = 0; piece < pieces(); ++piece) {
    const Person& person = choices->people[person_of(piece)];
    if (states_[piece] != State::kFinished)
      seconds += per_trial_and_arm * person.arms * static_cast<double>(person.trials.size()) *
                 (piece < people() ? 1 : method.count());
  }
  return seconds;
}

std::optional<int> Analysis::deal() {
  while (next_ < pieces() && states_[next_] != State::kWaiting) ++next_;
  if (next_ == pieces() || (next_ >= people() && !ranking)) return std::nullopt;
  states_[next_] = State::kDealt;
  return next_;
}

void Analysis::take_back_pieces() {
  std::ranges::replace(states_, State::kDealt, State::kWaiting);
  next_ = 0;
}

std::string Analysis::input_of(int piece) const {
  const Person& person = choices->people[person_of(piece)];
  const bool is_recovery = piece >= people();
  return bytes_of(PieceHeader{
             choices->design, piece, method.stickiness ? 1 : 0, is_recovery ? 1 : 0, person.arms,
             static_cast<int>(person.trials.size()), static_cast<int>(person.means.size())}) +
         to_bytes<Trial>(person.trials) + to_bytes<float>(person.means) +
         (is_recovery ? bytes_of(fits[person_of(piece)]) : "");
}

std::string Analysis::compute(Method method, std::string_view input) {
  PieceHeader header;
  take_one(input, header);
  method.stickiness = header.stickiness != 0;
  Person person{"", header.arms, std::vector<Trial>(header.trials),
                std::vector<float>(header.means)};
  take_bytes<Trial>(input, person.trials);
  take_bytes<float>(input, person.means);
  Random random(mix(header.is_recovery, header.piece));
  if (header.is_recovery == 0) {
    const PersonFit fit = fit_person(person, method, true);
    return bytes_of(fit) + bytes_of(conducts_of(person, header.design, method, fit, random));
  }
  PersonFit fit;
  take_one(input, fit);
  const Task task(person, header.design);
  std::string output;
  for (int model = 0; model < method.count(); ++model) {
    const Person player =
        task.played_by(method.models[model], fit.models.at(model).parameters, random);
    output += bytes_of(fit_person(player, method, true));
  }
  return output;
}

void Analysis::accept(int piece, std::string_view output) {
  if (piece < people()) {
    take_one(output, fits[piece]);
    take_one(output, conducts[piece]);
  } else {
    for (auto& played : simulated_) take_one(output, played[piece - people()]);
  }
  states_[piece] = State::kFinished;
  if (++finished_ == people()) {
    ranking.emplace(fits, method.count());
  } else if (finished_ == pieces()) {
    sum_up_recovery();
  }
}

void Analysis::sum_up_recovery() {
  for (int truth = 0; truth < method.count(); ++truth) {
    const std::span<const PersonFit> found = simulated_[truth];
    const auto count = static_cast<int>(found.size());
    Recovery recovery{{}, Ranking(found.first(std::min(count, people())), method.count())};
    for (const Rank& rank : Ranking(found, method.count()).ranks)
      recovery.best_shares.push_back(1.0 * rank.best_for / count);
    for (std::size_t place = 0; place < method.models[truth].parameters.size(); ++place) {
      std::vector<double> played;
      std::vector<double> back;
      for (int i = 0; i < count; ++i) {
        played.push_back(fits[person_of(people() + i)].models.at(truth).parameters.at(place));
        back.push_back(found[i].models.at(truth).parameters.at(place));
      }
      const auto line = regress(played, back);
      recovery.parameters.push_back(line ? std::optional(line->r) : std::nullopt);
    }
    recoveries.push_back(std::move(recovery));
  }
}

}  // namespace lslab::choices
