#include "formula/tokens.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

// What word processors and input methods give for our signs.
constexpr auto kOtherSigns = std::to_array<Spelling>(
    {{"\u00d7", "*"},   {"\u00b7", "*"},   {"\u22c5", "*"},     {"\u2217", "*"},  {"\u00f7", "/"},
     {"\u2212", "-"},   {"\u2010", "-"},   {"\u2013", "-"},     {"\u2014", "-"},  {"\u30fc", "-"},
     {"\u2264", "<="},  {"\u2266", "<="},  {"\u2265", ">="},    {"\u2267", ">="}, {"\u2260", "!="},
     {"\u00b2", "^2 "}, {"\u00b3", "^3 "}, {"\u221a", " sqrt"}, {"\u3001", ","},  {"\u3002", "."},
     {"\u00a0", " "},   {"\u2009", " "},   {"\u202f", " "},     {"\u3000", " "}});

constexpr auto kLongSigns = std::to_array<Spelling>(
    {{"**", "^"}, {"<=", "<="}, {">=", ">="}, {"==", "="}, {"!=", "!="}, {"<>", "!="}});

// One character in ASCII, or as it is if it has no such form.
std::string in_ascii(std::string_view character) {
  for (const auto table :
       {std::span<const Spelling>(kOtherSigns), std::span<const Spelling>(kGreekLetters)}) {
    const auto found = std::ranges::find(table, character, &Spelling::typed);
    if (found != table.end()) return std::string(found->plain);
  }
  // The full-width forms are in the order of ASCII's.
  if (character >= "\uff01" && character <= "\uff5e")
    return lowercased(
        std::string(1, static_cast<char>((character[1] & 3) * 64 + (character[2] & 63) + 32)));
  return lowercased(character);
}

// The text in ASCII and lower case, with where each of its bytes was typed.
struct PlainText {
  explicit PlainText(std::string_view typed) {
    for (std::size_t start = 0, end = 0; start < typed.size(); start = end) {
      for (++end; end < typed.size() && characters(typed.substr(end, 1)) == 0;) ++end;
      text += in_ascii(typed.substr(start, end - start));
      places.resize(text.size(), {start, end});
    }
  }

  std::string text;
  std::vector<TextPlace> places;
};

// The token that `rest` starts with, and how many of its bytes that takes.
std::pair<Token, std::size_t> first_token(std::string_view rest, TextPlace place) {
  constexpr std::string_view kWordParts = "abcdefghijklmnopqrstuvwxyz0123456789_";
  if (rest[0] >= 'a' && rest[0] <= 'z') {
    const std::string_view word = rest.substr(0, rest.find_first_not_of(kWordParts));
    return {{Token::Kind::kWord, std::string(word)}, word.size()};
  }
  for (const auto& [typed, plain] : kLongSigns) {
    if (rest.starts_with(typed)) return {{Token::Kind::kSign, std::string(plain)}, typed.size()};
  }
  if (std::string_view("+-*/^(),<>=").find(rest[0]) != std::string_view::npos)
    return {{Token::Kind::kSign, std::string(1, rest[0])}, 1};

  Token token{Token::Kind::kNumber};
  const char* const first = std::to_address(rest.begin());
  const auto length = static_cast<std::size_t>(
      fast_float::from_chars(first, std::to_address(rest.end()), token.number).ptr - first);
  if (length == 0) throw FormulaError(N_("This sign has no meaning in a formula."), place);
  return {token, length};
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
  const PlainText plain(text);
  std::vector<Token> tokens;
  for (std::size_t at = plain.text.find_first_not_of(' '); at != std::string::npos;
       at = plain.text.find_first_not_of(' ', at)) {
    auto [token, length] = first_token(std::string_view(plain.text).substr(at), plain.places[at]);
    token.place = {plain.places[at].start, plain.places[at + length - 1].end};
    if (!std::isfinite(token.number))
      throw FormulaError(N_("This number is too large."), token.place);
    tokens.push_back(std::move(token));
    at += length;
  }
  tokens.push_back({Token::Kind::kEnd, "", {text.size(), text.size()}});
  return tokens;
}

}  // namespace lslab
