#include "reading/data_files.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "core/file.h"
#include "core/text.h"
#include "reading/cell_text.h"

namespace lslab {
namespace {

constexpr std::string_view kFileKey = "file=";

// In pieces that end with a line, since the check makes copies.
void check_utf8(std::string_view bytes) {
  constexpr std::size_t kPiece = 1 << 16;
  try {
    while (!bytes.empty()) {
      const std::string_view piece = bytes.substr(0, bytes.find_first_of("\r\n", kPiece));
      std::ignore = nlohmann::json(piece).dump();
      bytes.remove_prefix(piece.size());
    }
  } catch (const nlohmann::json::type_error&) {
    throw InputError(
        N_(R"(The file is not text in UTF-8. In a spreadsheet, save it as "CSV UTF-8".)"));
  }
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\xef\xbb\xbf";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

}  // namespace

std::string file_heading(std::string_view name) {
  return fmt::format("\n{}{}{}\n", kAnswerMark, kFileKey, in_plain_characters(name));
}

DataFiles::DataFiles(std::string_view bytes, std::span<const std::string> given)
    : size(bytes.size()) {
  check_file_size(bytes.size(), kLargestData);
  check_utf8(bytes);
  const std::string_view text = without_byte_order_mark(bytes);
  files.push_back({"1", text});
  for (std::size_t at = 0; (at = text.find(kAnswerMark, at)) != std::string_view::npos;) {
    const std::size_t start = std::exchange(at, at + kAnswerMark.size());
    if (start > 0 && text[start - 1] != '\n' && text[start - 1] != '\r') continue;
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    std::string_view line = text.substr(at, end - at);
    line = line.substr(0, line.find_last_not_of(",;") + 1);  // a spreadsheet pads its rows
    if (!line.starts_with(kFileKey)) {
      answers.add(line);
      continue;
    }
    files.back().text.remove_suffix(text.size() - start);
    if (files.size() == 1 && files[0].name == "1" && trimmed(files[0].text).empty()) files.clear();
    files.push_back({in_plain_characters(line.substr(kFileKey.size())),
                     without_byte_order_mark(text.substr(std::min(end + 1, text.size())))});
  }
  for (const std::string& answer : given) answers.add(answer);
}

}  // namespace lslab
