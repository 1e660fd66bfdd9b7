#pragma once

#include <emscripten/val.h>

#include "app/classroom/class_code.h"
#include "app/outline.h"

namespace lslab {

inline emscripten::val to_val(Rect rect) {
  return emscripten::val::array(std::vector{rect.left, rect.top, rect.width(), rect.height()});
}

inline emscripten::val to_val(const TextRows& rows) {
  auto all = emscripten::val::array();
  for (const auto& row : rows) all.call<void>("push", emscripten::val::array(row));
  return all;
}

// An object whose fields are all text.
inline emscripten::val texts_object(
    std::initializer_list<std::pair<const char*, std::string_view>> fields) {
  auto made = emscripten::val::object();
  for (const auto& [name, text] : fields) made.set(name, std::string(text));
  return made;
}

inline emscripten::val to_val(const ClassTable& table) {
  auto made = texts_object({{"name", table.words.title}, {"value", table.words.summary}});
  made.set("table", to_val(table.words.table));
  made.set("bars", emscripten::val::array(table.bars));
  made.set("marked", table.marked);
  return made;
}

// As web/mirror.js reads it.
inline emscripten::val to_val(const Entry& entry) {
  constexpr std::array kRoles{"text", "heading", "chart",   "button", "toggle",
                              "fold", "radio",   "textbox", "slider"};
  auto made = emscripten::val::object();
  made.set("role", kRoles.at(static_cast<std::size_t>(entry.role)));
  made.set("name", entry.name);
  if (entry.role == Role::kText || entry.role == Role::kHeading) return made;
  made.set("id", entry.id);
  made.set("value", entry.value);
  made.set("help", entry.help);
  made.set("on", entry.on);
  made.set("stop", entry.stop);
  made.set("stops", entry.stops);
  made.set("keyboard", std::string(entry.keyboard));
  made.set("locked", entry.locked);
  made.set("area", to_val(entry.area));
  return made;
}

}  // namespace lslab
