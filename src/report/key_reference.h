#pragma once

#include <string>

namespace lslab {

// Every lab's keys, agents and presets as Markdown: the text of docs/keys.md.
std::string key_reference();

}  // namespace lslab
