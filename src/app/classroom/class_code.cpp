#include "app/classroom/class_code.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <optional>
#include <set>

#include "core/file.h"
#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

// Crockford's base 32, which has no letters that look like digits.
constexpr std::string_view kDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int kDigitBits = 5;
constexpr int kCheckBits = 15;
constexpr std::size_t kPrefix = 4;  // "LSB1"

constexpr std::size_t kMostCodes = 5000;

// The digits that follow, however a chat program or a typist has parted them.
std::string digits_after(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  std::string digits;
  for (const char typed : text.substr(0, kLongest)) {
    auto c = static_cast<char>(std::toupper(static_cast<unsigned char>(typed)));
    if (c == 'O') c = '0';
    if (c == 'I' || c == 'L') c = '1';
    if (kDigits.find(c) != std::string_view::npos) {
      digits += c;
    } else if (c != '-' && std::isspace(static_cast<unsigned char>(c)) == 0) {
      break;
    }
  }
  return digits;
}

CodeBits bits_of(std::string_view digits) {
  CodeBits bits;
  for (const char digit : digits) bits.put(static_cast<int>(kDigits.find(digit)), kDigitBits);
  return bits;
}

std::string word_at(std::string_view text, std::size_t at) {
  const std::string_view start = text.substr(at, 50);
  const auto outside = [](unsigned char c) { return c != '-' && std::isalnum(c) == 0; };
  return {start.begin(), std::ranges::find_if(start, outside)};
}

}  // namespace

void CodeBits::put(int value, int width) {
  while (width-- > 0) bits.push_back((value >> width) % 2 == 1);
}

int CodeBits::take(int width) {
  int value = 0;
  for (; width > 0; --width, ++taken)
    value = 2 * value + (taken < bits.size() && bits[taken] ? 1 : 0);
  return value;
}

std::string write_code(char letter, CodeBits bits) {
  // A remainder by a prime changes with any one digit, and when two neighbours change places.
  constexpr int kPrime = 32749;
  constexpr std::size_t kGroup = 6;
  std::string code{'L', 'S', letter, '1'};
  bits.bits.resize((bits.bits.size() + kDigitBits - 1) / kDigitBits * kDigitBits);
  int check = static_cast<unsigned char>(letter);
  for (const bool bit : bits.bits) check = (2 * check + (bit ? 1 : 0)) % kPrime;
  bits.put((kPrime - (check << kCheckBits) % kPrime) % kPrime, kCheckBits);
  for (std::size_t digit = 0; bits.taken < bits.bits.size(); ++digit) {
    if (digit % kGroup == 0) code += '-';
    code += kDigits[bits.take(kDigitBits)];
  }
  return code;
}

CodeBits bits_of_code(std::string_view code) { return bits_of(digits_after(code.substr(kPrefix))); }

FoundCodes find_codes(std::string_view text, ClassActivities activities) {
  check_file_size(text.size());
  const std::string lower = lowercased(text) + "    ";
  FoundCodes found;
  std::set<std::string> seen;
  for (auto at = lower.find("ls"); at != std::string::npos; at = lower.find("ls", at + 1)) {
    const auto activity = std::ranges::find_if(activities, [&](const ClassActivity* one) {
      return one != nullptr && std::tolower(one->letter) == lower[at + 2];
    });
    const char version = lower[at + 3];
    if (activity == activities.end()) continue;
    const bool dashed = lower[at + kPrefix] == '-';
    const std::string digits = digits_after(std::string_view(lower).substr(at + kPrefix));
    const bool newer = version > '1' && version <= '9' && dashed && digits.size() > 15;
    if (version != '1' && version != 'l' && version != 'i' && !newer) continue;
    found.has_newer |= newer;
    // A code is sound if writing it again gives the same digits.
    const auto code = newer ? std::nullopt : (*activity)->rewrite(bits_of(digits));
    const bool sound = code && digits.starts_with(digits_after(code->substr(kPrefix)));
    if (sound && seen.insert(*code).second) {
      found.codes.push_back(*code);
    } else if (sound) {
      ++found.repeats;
    }
    // In "post your LSB1 code here", words follow that have no digit.
    const bool spaced =
        lower[at + kPrefix] == ' ' &&
        word_at(text, std::min(at + kPrefix + 1, text.size())).find_first_of("0123456789") !=
            std::string::npos;
    const bool damaged =
        !sound && (dashed || (version == '1' && (spaced || word_at(text, at).size() > kPrefix)));
    if (damaged && seen.insert("?" + word_at(text, at)).second)
      found.damaged.push_back(word_at(text, at));
    if (seen.size() > kMostCodes)
      throw InputError(
          tr("There are more than {} codes, which is the limit.", with_commas(kMostCodes)));
  }
  return found;
}

std::vector<ClassTable> class_tables(const FoundCodes& found, ClassActivities activities) {
  std::vector<ClassTable> tables;
  for (const ClassActivity* activity : activities) {
    if (activity == nullptr) continue;
    std::vector<CodeBits> own;
    for (const std::string& code : found.codes) {
      if (code[2] == activity->letter) own.push_back(bits_of_code(code));
    }
    if (!own.empty()) std::ranges::move(activity->tables(own), std::back_inserter(tables));
  }
  for (ClassTable& table : tables) {
    for (std::string& title : table.words.table[0]) title = std::string(tr(title));
  }
  return tables;
}

}  // namespace lslab
