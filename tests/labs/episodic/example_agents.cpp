#include "labs/episodic/example_agents.h"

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
// NOLINTEND(bugprone-suspicious-include)

namespace lslab {

const std::vector<AgentKind>& example_agents() {
  static const std::vector<AgentKind> kinds{sticky_agent()};
  return kinds;
}

}  // namespace lslab
