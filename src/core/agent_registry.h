// An agent's file registers itself with the lab whose `Kind` it makes, by ending with
//
//   const Registration kSticky(sticky_agent);
//
// Nothing refers to such a file, so it must be linked as an object, not from an archive.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "core/agent_info.h"

namespace lslab {

// `Kind` has an AgentInfo called `info`.
template <class Kind>
class Registration {
 public:
  explicit Registration(Kind (*make)()) noexcept
      : make_(make), earlier_(std::exchange(latest, this)) {}

  // In an order that depends on the linker. Not to be called before `main`.
  static const std::vector<Kind>& kinds() {
    static const std::vector<Kind> all = [] {
      std::vector<Kind> made;
      for (const auto* each = latest; each != nullptr; each = each->earlier_)
        made.push_back(each->make_());
      return made;
    }();
    return all;
  }

 private:
  static inline const Registration* latest = nullptr;

  Kind (*make_)();
  const Registration* earlier_;
};

// Those named in `first` come in that order, and the others after them by name.
inline void insert_in_order(std::vector<const AgentInfo*>& agents, const AgentInfo& agent,
                            std::initializer_list<std::string_view> first) {
  const auto rank = [&](const AgentInfo& info) {
    return std::pair(std::ranges::find(first, info.name), info.name);
  };
  auto place = agents.begin();
  while (place != agents.end() && rank(**place) < rank(agent)) ++place;
  if (place != agents.end() && (*place)->name == agent.name) {
    throw InputError("Two agents of one lab are named " + std::string(agent.name) +
                     ". Change the .name of one, in the lab's agents folder.");
  }
  agents.insert(place, &agent);
}

// A lab's agents as its menus list them.
template <class Kind>
std::vector<const AgentInfo*> registered_agents(std::initializer_list<std::string_view> first) {
  std::vector<const AgentInfo*> agents;
  for (const Kind& kind : Registration<Kind>::kinds()) insert_in_order(agents, kind.info, first);
  return agents;
}

// `info` is one of `registered_agents<Kind>`.
template <class Kind>
const Kind& kind_of(const AgentInfo* info) {
  return *std::ranges::find(Registration<Kind>::kinds(), info,
                            [](const Kind& kind) { return &kind.info; });
}

}  // namespace lslab
