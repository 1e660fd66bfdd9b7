#include "labs/episodic/example_agents.h"

#include "experiment/link.h"
#include "labs/episodic/acrobot/acrobot.h"
#include "labs/episodic/maze/maze_lab.h"

namespace lslab {
namespace {

// Hides the real one from the files below.
struct Registration {
  explicit Registration(AgentKind (* /*make*/)()) noexcept {}
};

}  // namespace
}  // namespace lslab

// NOLINTBEGIN(bugprone-suspicious-include)
#include "../docs/examples/sticky.cpp"
#include "../docs/examples/textbook.cpp"
// NOLINTEND(bugprone-suspicious-include)

namespace lslab {

namespace {

const EpisodicLab& with_examples(EpisodicLab& lab) {
  for (const AgentKind& kind : {sticky_agent(), textbook_agent()}) lab.add_agent(kind);
  return lab;
}

}  // namespace

const EpisodicLab& acrobot_with_examples() {
  static EpisodicLab made(lab_named("acrobot"), acrobot(), nullptr, {});
  static const EpisodicLab& lab = with_examples(made);
  return lab;
}

const EpisodicLab& maze_with_examples() {
  static MazeLab made(lab_named("maze"));
  static const EpisodicLab& lab = with_examples(made);
  return lab;
}

Experiment maze_experiment(std::string_view agent, const std::string& keys) {
  const Lab& lab = maze_with_examples();
  return experiment_in(lab, **std::ranges::find(lab.agent_kinds, agent, &AgentInfo::name), keys);
}

std::unique_ptr<PlainAgent> textbook_learner(const Task& task, const std::string& keys) {
  static const AgentKind kind = textbook_agent();
  const Experiment experiment = experiment_in(acrobot_with_examples(), kind.info, keys);
  return std::make_unique<Textbook>(experiment.agents[0].values, task);
}

Experiment experiment_in(const Lab& lab, const AgentInfo& agent, const std::string& keys) {
  Experiment experiment{&lab, nullptr, Values(lab.settings), {AgentChoice(agent)}};
  set_keys(experiment, parse_pairs(keys));
  return experiment;
}

}  // namespace lslab
