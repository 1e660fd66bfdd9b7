#include "experiment/sandbox.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/language.h"
#include "core/setting.h"
#include "core/text.h"

namespace lslab {

Sandbox read_sandbox(const Pair& pair) {
  constexpr Range kCount{0, 1e8, true};
  Sandbox sandbox;
  if (pair.value.empty()) return sandbox;
  const std::string text = lowercased(pair.value);
  for (const std::string_view item : split(text, ',')) {
    auto fields = split(item, ':');
    const bool has_all = fields.size() == 5 && fields[1].size() == 1;
    fields.resize(5);
    const auto step = kCount.parse(fields[0]);
    const auto agent = kCount.parse(fields[2]);
    const auto place = kCount.parse(fields[3]);
    const auto value = to_number(fields[4]);
    if (!has_all || !step || !agent || !place || !value || sandbox.size() == kMostChanges)
      throw bad_value(pair.key, item, N_("as the page wrote it; the link may have been cut short"));
    sandbox.push_back({static_cast<int>(*step), fields[1][0], static_cast<int>(*agent),
                       static_cast<int>(*place), *value});
  }
  std::ranges::stable_sort(sandbox, {}, &Change::step);
  return sandbox;
}

std::string to_text(const Sandbox& sandbox) {
  std::string text;
  for (const auto& [step, what, agent, place, value] : sandbox)
    text +=
        fmt::format("{}{}:{}:{}:{}:{}", text.empty() ? "" : ",", step, what, agent, place, value);
  return text;
}

Sandbox without_agent(Sandbox sandbox, int agent) {
  std::erase_if(sandbox, [&](const Change& change) { return change.agent == agent + 1; });
  for (Change& change : sandbox) change.agent -= int{change.agent > agent + 1};
  return sandbox;
}

}  // namespace lslab
