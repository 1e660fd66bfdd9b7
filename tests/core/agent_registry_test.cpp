#include "core/agent_registry.h"

#include "support.h"

namespace lslab {

TEST_CASE("agents are listed in one order, whichever the linker registers them in") {
  const std::array<AgentInfo, 4> expected{{{"zebra"}, {"mole"}, {"ant"}, {"yak"}}};
  std::array order{0, 1, 2, 3};
  do {
    std::vector<const AgentInfo*> agents;
    for (const int i : order) insert_in_order(agents, expected.at(i), {"zebra", "gone", "mole"});
    for (std::size_t i = 0; i < expected.size(); ++i) REQUIRE(agents.at(i) == &expected.at(i));
  } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("two agents with one name are refused, by that name") {
  struct Twin {
    AgentInfo info;
  };
  const auto make = [] { return Twin{{"castor"}}; };
  static const lslab::Registration<Twin> first(make);
  static const lslab::Registration<Twin> second(make);
  CHECK(refusal([] { registered_agents<Twin>({}); }).c_str() ==
        doctest::Contains("Two agents of one lab are named castor."));
}

}  // namespace lslab
