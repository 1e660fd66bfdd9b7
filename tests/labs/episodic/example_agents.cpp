#include "labs/episodic/example_agents.h"

#include "experiment/link.h"
#include "labs/episodic/acrobot/acrobot.h"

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

void add_example_agents(EpisodicLab& lab) {
  static const std::array kinds{sticky_agent(), textbook_agent()};
  for (const AgentKind& kind : kinds) lab.add_agent(kind);
}

const EpisodicLab& acrobot_with_examples() {
  static const EpisodicLab lab = [] {
    EpisodicLab made(lab_named("acrobot"), acrobot(), nullptr, {});
    add_example_agents(made);
    return made;
  }();
  return lab;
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
