// A task, and a score to beat. An answer is any experiment of the same lab: only the part that the
// challenge leaves to the student is taken from it, so that nothing else can earn a score.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "experiment/standings.h"
#include "experiment/view_keys.h"

namespace lslab {

class Challenge {
 public:
  // What is scored of one answer.
  struct Entry {
    Experiment experiment;             // the task, with one agent
    std::string text;                  // the answer, as keys
    std::vector<std::string> ignored;  // what else it had changed, such as "reference=oracle"
    bool is_the_start = false;
  };

  enum class Outcome : std::uint8_t { kBeaten, kTooClose, kNotBeaten };

  // `keys` have a score to beat, and came with `opened`. Throws an InputError.
  Challenge(ChallengeKeys keys, const Experiment& opened);

  // With the task filled in.
  [[nodiscard]] const ChallengeKeys& keys() const { return keys_; }
  [[nodiscard]] const Experiment& task() const { return task_; }

  // None if it has no typed agent to give.
  [[nodiscard]] std::optional<Entry> entry_of(const Experiment& answer) const;
  // The agents to set answers beside, each on the task alone.
  [[nodiscard]] std::vector<Experiment> baselines() const;

  [[nodiscard]] Estimate score(const Standing& standing) const {
    return keys_.final ? standing.final : standing.mean;
  }
  [[nodiscard]] bool sets_world() const { return answer_ != nullptr && task_.values.has(*answer_); }
  // Students who choose the world are to make the agent fail.
  [[nodiscard]] bool lower_wins() const { return task_.lab->lower_is_better != sets_world(); }
  // It is beaten only if the whole 95% interval says so.
  [[nodiscard]] Outcome outcome(const Estimate& score) const;
  // "total expected regret"
  [[nodiscard]] std::string measure() const;

 private:
  [[nodiscard]] Experiment alone(const AgentChoice& agent) const;
  [[nodiscard]] AgentChoice counted_part(const AgentChoice& sent) const;

  ChallengeKeys keys_;
  Experiment task_;
  const Setting* answer_ = nullptr;  // none for the whole agent
};

// The last typed agent, which is the one that answers a challenge.
const AgentChoice* typed_agent(const Experiment& experiment);

// The single keys that a challenge on this task could leave to its students.
Settings possible_answers(const Experiment& task);

std::string_view describe(Challenge::Outcome outcome);

// For one of the lab's own.
std::string challenge_link(const Lab& lab, const Idea& challenge);

}  // namespace lslab
