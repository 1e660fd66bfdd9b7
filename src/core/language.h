// Text is written in English, and looked up by that English in the page's catalogue. xgettext
// collects the literals that are given to `tr`, `N_` and `counted`. Others stay English.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace lslab {

using Catalogue = std::map<std::string, std::string, std::less<>>;

// For this thread, while it lives. None is English, which data files are always written in.
class InLanguage {
 public:
  explicit InLanguage(const Catalogue* catalogue);
  ~InLanguage();
  InLanguage(const InLanguage&) = delete;
  InLanguage& operator=(const InLanguage&) = delete;

 private:
  const Catalogue* before_;
};

// gettext's mark for a phrase that is looked up later: by `tr`, an InputError or a Canvas.
constexpr const char* N_(const char* phrase) { return phrase; }

// What is not in the catalogue stays as it is.
std::string_view tr(std::string_view phrase);

// A translation may reorder its values, as {1} and {0}.
template <class First, class... More>
std::string tr(fmt::format_string<const First&, const More&...> phrase, const First& first,
               const More&... more) {
  const fmt::string_view english = phrase.get();
  return fmt::vformat(tr({english.begin(), english.end()}), fmt::make_format_args(first, more...));
}

}  // namespace lslab
