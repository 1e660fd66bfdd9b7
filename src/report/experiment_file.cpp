#include "report/experiment_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/file.h"
#include "core/language.h"
#include "core/text.h"
#include "experiment/link.h"

namespace lslab {
namespace {

using Json = nlohmann::json;  // not the ordered sort, whose look-ups are linear

constexpr std::string_view kOwn = "own.";

// What `arms` or `hide` takes with commas between. A lone number in brackets is more likely a slip.
bool is_list(const Json& value) {
  return value.is_array() && (std::ranges::all_of(value, &Json::is_string) ||
                              (value.size() > 1 && std::ranges::all_of(value, &Json::is_number)));
}

std::string as_typed(const Json& value) {
  if (value.is_number()) return to_text(value.get<double>());
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_structured()) return value.dump();
  if (!is_list(value)) return value.type_name();  // whose dump would recurse as deep as it nests
  std::string text;
  for (const Json& item : value)
    text += (text.empty() ? "" : ",") + (item.is_string() ? item.get<std::string>() : item.dump());
  return text;
}

Pairs pairs_of(const Json& keys) {
  if (!keys.is_object()) {
    throw InputError(N_(R"(The file must hold one JSON object of keys, such as {"runs": 10}.)"));
  }
  // First, since a newer version may have anything in it.
  if (keys.contains("v")) check_version(trimmed(as_typed(keys.at("v"))));
  Pairs pairs;
  for (const auto& item : keys.items()) {
    if (item.key().starts_with(kOwn)) continue;
    const auto& value = item.value();
    if (value.is_structured() && !is_list(value)) {
      throw InputError(tr("{} cannot be an {}: it must be a number, a word or a list of numbers.",
                          quoted_input(item.key()), value.type_name()));
    }
    pairs.push_back({item.key(), as_typed(value)});
  }
  return pairs;
}

Pairs pairs_of_result(const Json& result) {
  // A result spells out a1.alpha and the like, which would silently outrank a later alpha=0.5.
  Pairs pairs = parse_pairs(to_link(resolve(pairs_of(result.at("experiment")))));
  for (const char* key : {"digest", "engine"}) {
    if (result.contains(key)) pairs.push_back({key, as_typed(result.at(key))});
  }
  return pairs;
}

}  // namespace

std::string experiment_file(std::string_view link, const Pairs& own) {
  std::string text;
  for (const auto& [key, value] : parse_pairs(link)) {
    const auto number = to_number(value);
    const bool is_number =
        number && to_text(*number) == value && key != "title" && key != "digest" && key != "detail";
    text += fmt::format("{}\n  \"{}\": {}", text.empty() ? '{' : ',', key,
                        is_number ? value : Json(value).dump());
  }
  for (const auto& [name, work] : own)
    text += fmt::format(",\n  \"{}{}\": {}", kOwn, name, Json(work).dump());
  text += "\n}\n";
  check_file_size(text.size());
  return text;
}

Pairs own_work_from_json(std::string_view text) {
  Pairs own;
  const Json file = Json::parse(text);
  for (const auto& item : file.items()) {
    if (item.key().starts_with(kOwn))
      own.push_back({item.key().substr(kOwn.size()), as_typed(item.value())});
  }
  return own;
}

Pairs pairs_from_json(std::string_view text) {
  check_file_size(text.size());
  Json file;
  try {
    file = Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();  // after the library's own name for it
    throw InputError(
        tr("The file is not JSON in UTF-8: {:.200}.", cause.substr(cause.find("] ") + 2)));
  }
  const bool is_sweep = file.contains("points") && file.contains("link");
  if (is_sweep) return parse_pairs(as_typed(file.at("link")));
  return file.contains("experiment") ? pairs_of_result(file) : pairs_of(file);
}

}  // namespace lslab
