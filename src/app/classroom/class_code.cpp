#include "app/classroom/class_code.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <optional>
#include <set>

#include "app/bandit/blind_game.h"
#include "app/causal/participant.h"
#include "core/file.h"
#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

// Crockford's base 32, which has no letters that look like digits.
constexpr std::string_view kDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int kDigitBits = 5;
constexpr int kCheckBits = 15;
constexpr int kArmsBits = 2;
constexpr int kRatingBits = 7;
constexpr std::size_t kMostCodes = 5000;

int pull_bits(int arms) { return std::bit_width(static_cast<unsigned>(arms - 1)); }

struct Bits {
  std::vector<bool> bits;
  std::size_t taken = 0;

  void put(int value, int width) {
    while (width-- > 0) bits.push_back((value >> width) % 2 == 1);
  }
  int take(int width) {
    int value = 0;
    for (; width > 0; --width, ++taken)
      value = 2 * value + (taken < bits.size() && bits[taken] ? 1 : 0);
    return value;
  }
};

std::string written(std::string code, Bits bits) {
  // A remainder by a prime changes with any one digit, and when two neighbours change places.
  constexpr int kPrime = 32749;
  constexpr std::size_t kGroup = 6;
  bits.bits.resize((bits.bits.size() + kDigitBits - 1) / kDigitBits * kDigitBits);
  int check = static_cast<unsigned char>(code[2]);
  for (const bool bit : bits.bits) check = (2 * check + (bit ? 1 : 0)) % kPrime;
  bits.put((kPrime - (check << kCheckBits) % kPrime) % kPrime, kCheckBits);
  for (std::size_t digit = 0; bits.taken < bits.bits.size(); ++digit) {
    if (digit % kGroup == 0) code += '-';
    code += kDigits[bits.take(kDigitBits)];
  }
  return code;
}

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

Bits bits_of(std::string_view digits) {
  Bits bits;
  for (const char digit : digits) bits.put(static_cast<int>(kDigits.find(digit)), kDigitBits);
  return bits;
}

std::optional<GameCode> read_game(Bits bits) {
  GameCode code{.arms = 2 + bits.take(kArmsBits), .number = bits.take(GameCode::kNumberBits)};
  code.pulls.resize(BlindGame::kPulls);
  for (int& arm : code.pulls) arm = bits.take(pull_bits(code.arms));
  return std::ranges::max(code.pulls) < code.arms ? std::optional(code) : std::nullopt;
}

std::optional<RatingsCode> read_ratings_code(Bits bits) {
  RatingsCode code{.tag = bits.take(RatingsCode::kTagBits)};
  code.ratings.resize(Participant::kProblems);
  for (int& rating : code.ratings) rating = bits.take(kRatingBits);
  return std::ranges::max(code.ratings) <= 100 ? std::optional(code) : std::nullopt;
}

std::string word_at(std::string_view text, std::size_t at) {
  const std::string_view start = text.substr(at, 50);
  const auto outside = [](unsigned char c) { return c != '-' && std::isalnum(c) == 0; };
  return {start.begin(), std::ranges::find_if(start, outside)};
}

}  // namespace

std::string GameCode::text() const {
  Bits bits;
  bits.put(arms - 2, kArmsBits);
  bits.put(number, kNumberBits);
  for (const int arm : pulls) bits.put(arm, pull_bits(arms));
  return written("LSB1", bits);
}

std::string RatingsCode::text() const {
  Bits bits;
  bits.put(tag, kTagBits);
  for (const int rating : ratings) bits.put(rating, kRatingBits);
  return written("LSR1", bits);
}

FoundCodes find_codes(std::string_view text) {
  constexpr std::size_t kPrefix = 4;
  check_file_size(text);
  const std::string lower = lowercased(text) + "    ";
  FoundCodes found;
  std::set<std::string> seen;
  for (auto at = lower.find("ls"); at != std::string::npos; at = lower.find("ls", at + 1)) {
    const char kind = lower[at + 2];
    const char version = lower[at + 3];
    if (kind != 'b' && kind != 'r') continue;
    const bool dashed = lower[at + kPrefix] == '-';
    const std::string digits = digits_after(std::string_view(lower).substr(at + kPrefix));
    const bool newer = version > '1' && version <= '9' && dashed && digits.size() > 15;
    if (version != '1' && version != 'l' && version != 'i' && !newer) continue;
    found.has_newer |= newer;
    // A code is sound if writing it again gives the same digits.
    const auto take = [&](const auto& code, auto& codes) {
      if (newer || !code || !digits.starts_with(digits_after(code->text().substr(kPrefix))))
        return false;
      if (seen.insert(code->text()).second) {
        codes.push_back(*code);
      } else {
        ++found.repeats;
      }
      return true;
    };
    const bool sound = kind == 'b' ? take(read_game(bits_of(digits)), found.games)
                                   : take(read_ratings_code(bits_of(digits)), found.ratings);
    const bool damaged = !sound && (version == '1' || dashed);
    if (damaged && seen.insert("?" + word_at(text, at)).second)
      found.damaged.push_back(word_at(text, at));
    if (seen.size() > kMostCodes)
      throw InputError(
          tr("There are more than {} codes, which is the limit.", with_commas(kMostCodes)));
  }
  return found;
}

}  // namespace lslab
