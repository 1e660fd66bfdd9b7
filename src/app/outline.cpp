#include "app/outline.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.h"

namespace lslab {
namespace {

// "R_{c}" is read as "Rc".
std::string spoken(std::string_view phrase) {
  std::string text(phrase);
  for (auto at = text.find("_{"); at != std::string::npos; at = text.find("_{", at)) {
    const auto close = text.find('}', at);
    if (close == std::string::npos) break;
    text.erase(close, 1).erase(at, 2);
  }
  return text;
}

bool on_one_line(const Entry& one, const Entry& other) {
  return std::abs(one.area.centre().y - other.area.centre().y) < 6;
}

// A line is drawn from both ends, and read from the left.
void append_line(std::vector<Entry> line, std::vector<Entry>& all) {
  std::ranges::stable_sort(line, {}, [](const Entry& entry) { return entry.area.left; });
  bool after_text = false;
  for (Entry& entry : line) {
    const bool is_text = entry.role == Role::kText;
    if (is_text && after_text) {
      all.back().name += " " + entry.name;
    } else {
      all.push_back(std::move(entry));
    }
    after_text = is_text;
  }
}

}  // namespace

void Outline::start_card(Rect area) { cards_.push_back({area}); }

void Outline::add(Entry entry) {
  Card& card = cards_.back();
  card.covers.push_back(
      {entry.area, entry.name.empty() ? std::optional(card.entries.size()) : std::nullopt});
  entry.name = spoken(tr(entry.name));
  entry.help = spoken(tr(entry.help));
  card.entries.push_back(std::move(entry));
}

void Outline::add_chart(Rect area, Description description) {
  if (!description.table.empty()) {
    for (std::string& title : description.table[0]) title = spoken(tr(title));
  }
  add({.role = Role::kChart,
       .name = description.title,
       .value = std::string(tr(description.summary)),
       .area = area,
       .table = std::move(description.table)});
}

void Outline::skip(Rect area) { cards_.back().covers.push_back({area}); }

void Outline::add_text(Rect area, std::string_view text, bool heading) {
  if (text.empty()) return;
  Card& card = cards_.back();
  for (auto cover = card.covers.rbegin(); cover != card.covers.rend(); ++cover) {
    if (!cover->area.contains(area.centre())) continue;
    if (const auto control = cover->unnamed) {
      std::string& name = card.entries[*control].name;
      name += (name.empty() ? "" : ", ") + spoken(text);
    }
    return;
  }
  card.entries.push_back(
      {.role = heading ? Role::kHeading : Role::kText, .name = spoken(text), .area = area});
}

std::vector<Entry> Outline::entries() const {
  std::vector<const Card*> cards;
  cards.reserve(cards_.size());
  for (const Card& card : cards_) cards.push_back(&card);
  std::ranges::stable_sort(
      cards, {}, [](const Card* card) { return std::pair(card->area.top, card->area.left); });
  std::vector<Entry> all;
  for (const Card* card : cards) {
    for (auto first = card->entries.begin(); first != card->entries.end();) {
      const auto end = std::find_if(first + 1, card->entries.end(), [&](const Entry& entry) {
        return !on_one_line(*first, entry);
      });
      append_line({first, end}, all);
      first = end;
    }
  }
  return all;
}

}  // namespace lslab
