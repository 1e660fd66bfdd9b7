#include "labs/list.h"

#include <memory>

namespace lslab {

const std::vector<const Lab*>& labs() {
  static std::array<std::unique_ptr<Lab>, kLabs.size()> owned;
  static const std::vector<const Lab*> all = [] {
    std::vector<const Lab*> made;
    for (std::size_t i = 0; i < owned.size(); ++i) {
      owned.at(i) = kOfEachLab<&Descriptor::engine>.at(i)(kOfEachLab<&Descriptor::info>.at(i));
      made.push_back(owned.at(i).get());
    }
    return made;
  }();
  return all;
}

}  // namespace lslab
