#include "report/key_reference.h"

#include <fmt/format.h>

#include "experiment/experiment.h"

namespace lslab {
namespace {

std::string help_of(const Setting& setting) {
  std::string help(setting.help);
  for (std::size_t i = 0; i < setting.implies.size(); ++i)
    help += fmt::format(" `{}` sets `{}`.", setting.words[i], setting.implies[i]);
  return help;
}

std::string table_of(const Settings& settings) {
  std::string table = "| Key | Default | Allowed | Default is | Meaning |\n";
  table += "| --- | --- | --- | --- | --- |\n";
  for (const Setting* setting : settings) {
    const std::string initial = to_text(setting->default_value());
    table += fmt::format("| `{}` | {} | {} | {} | {} |\n", setting->key,
                         initial.empty() ? "none" : "`" + initial + "`", setting->allowed(),
                         describe(setting->origin), help_of(*setting));
  }
  return table;
}

std::string agents_of(const Lab& lab) {
  if (lab.agent_kinds.empty()) return "";
  std::string text =
      fmt::format("\n### Agents\n\nThe default is `{}`. The headline measure is {}.\n\n",
                  lab.defaults.keys, lab.headline);
  text += "| Kind | Keys | What it does |\n| --- | --- | --- |\n";
  for (const AgentInfo* kind : lab.agent_kinds) {
    std::string keys;
    for (const Setting* setting : kind->settings) keys += fmt::format("`{}` ", setting->key);
    text += fmt::format("| `{}` | {}| {} |\n", kind->name, keys, kind->help);
  }
  return text + "\n" + table_of(agent_settings(lab));
}

std::string section_of(const Lab& lab) {
  std::string text = fmt::format("\n## {} (`lab={}`)\n\n{}{}", lab.tab.title, lab.name,
                                 table_of(lab.settings), agents_of(lab));
  text += "\n### Presets\n\n| `preset` | What it shows | Keys |\n| --- | --- | --- |\n";
  for (const Preset& preset : lab.presets) {
    text += fmt::format("| `{}` | {} | `{}` |\n", preset.name, preset.help, preset.keys);
  }
  return text;
}

}  // namespace

std::string key_reference() {
  std::string text = fmt::format(
      "# Keys\n\nFormat version {}. [Links and the command line](interfaces.md) says how keys "
      "combine. `lslab keys` prints\nthis page from the settings table, and `npm run docs` saves "
      "it.\n",
      kFormatVersion);
  for (const Lab* lab : labs()) text += section_of(*lab);
  return text;
}

}  // namespace lslab
