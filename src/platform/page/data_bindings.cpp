// What the dialog of a user's own data shows of it.
#include <emscripten/bind.h>

#include "app/app.h"
#include "experiment/lab_of_data.h"
#include "platform/embind_errors.h"

namespace lslab {
namespace {

using emscripten::val;

const DataLayout& likeliest_layout(const App& app, const DataFiles& data) {
  try {
    return layout_of(data, data_layouts());
  } catch (const Question&) {
    const DataLayout* const present = app.experiment().lab->data;
    return present != nullptr ? *present : *data_layouts().front();
  }
}

val menu_item(std::string_view key, std::string_view title) {
  val item = val::object();
  item.set("key", std::string(key));
  item.set("title", std::string(tr(title)));
  return item;
}

val columns_of(const Header& header, const DataLayout& layout, const DataFiles& data) {
  constexpr std::size_t kMostColumns = 200;
  constexpr std::size_t kMostRows = 4;
  std::vector<std::vector<std::string>> rows;
  for (CsvReader reader = header.reader; rows.size() < kMostRows && reader.next_row();) {
    if (!reader.cells().empty() && !reader.cells()[0].starts_with(kAnswerMark))
      rows.push_back(reader.cells());
  }
  val columns = val::array();
  for (std::size_t i = 0; i < std::min(header.columns.size(), kMostColumns); ++i) {
    const auto& [name, places] = header.columns[i];
    if (name == kRepeatColumn) continue;
    val column = menu_item("", "");
    column.set("title", name);
    for (std::size_t use = 0; use < header.uses.size(); ++use) {
      if (std::ranges::count(header.uses[use], i) > 0)
        column.set("key", std::string(layout.uses[use].key));
    }
    std::vector<std::string> cells;
    for (const auto& row : rows) {
      if (places.empty()) {
        cells.push_back(data.files.front().name);
      } else {
        cells.push_back(places[0] < row.size() ? row[places[0]] : "");
      }
    }
    column.set("cells", val::array(cells));
    columns.call<void>("push", column);
  }
  return columns;
}

val preview(App& app, const std::string& bytes) {
  return or_error([&] {
    const DataFiles data(bytes);
    const DataLayout& layout = likeliest_layout(app, data);
    val kinds = val::array();
    for (const DataLayout* each : data_layouts())
      kinds.call<void>("push", menu_item(each->name, each->title));
    val uses = val::array();
    for (const ColumnUse& use : layout.uses) {
      val item = menu_item(use.key, use.title);
      item.set("form", std::string(std::array{"one", "sum", "several", "several"}.at(
                           static_cast<std::size_t>(use.form))));
      uses.call<void>("push", item);
    }
    val made = val::object();
    made.set("kind", std::string(layout.name));
    made.set("kinds", kinds);
    made.set("uses", uses);
    made.set("columns",
             columns_of(find_header(data.files.front().text, layout, data), layout, data));
    return made;
  });
}

// The text of the present lab's data, with its answers.
std::string own_data(App& app) {
  const OwnWork own = app.scene().own_work();
  const auto found = own.find(std::string(app.experiment().lab->data->name));
  return found != own.end() ? *found->second : "";
}

std::string heading_of_file(const std::string& name) { return file_heading(name); }

}  // namespace

EMSCRIPTEN_BINDINGS(data) {
  emscripten::constant("largestData", static_cast<int>(kLargestData));
  emscripten::function("previewData(app, bytes)", &preview);
  emscripten::function("ownData(app)", &own_data);
  emscripten::function("fileHeading(name)", &heading_of_file);
}

}  // namespace lslab
