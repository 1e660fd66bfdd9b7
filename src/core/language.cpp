#include "core/language.h"

namespace lslab {
namespace {

const Catalogue*& in_use() {
  thread_local const Catalogue* catalogue = nullptr;
  return catalogue;
}

}  // namespace

InLanguage::InLanguage(const Catalogue* catalogue) : before_(std::exchange(in_use(), catalogue)) {}

InLanguage::~InLanguage() { in_use() = before_; }

std::string_view tr(std::string_view phrase) {
  const Catalogue* const catalogue = in_use();
  if (catalogue == nullptr) return phrase;
  const auto found = catalogue->find(phrase);
  return found != catalogue->end() ? found->second : phrase;
}

}  // namespace lslab
